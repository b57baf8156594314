import pLimit from 'p-limit';
import { useEffect, useState } from 'react';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { limits, MEGABYTE } from '../../../shared/platform/limits.ts';
import { ApiError, errorCodeOf, isRefusal, refusal } from '../../platform/api.ts';
import { shrinkPhoto } from '../../platform/shrink-photo.ts';
import { createStore } from '../../platform/store.ts';

/** A photo that was chosen on this device. */
export interface Upload {
  key: string;
  state: 'waiting' | 'sending' | 'failed' | 'sent';
  /** From 0 to 1. */
  progress: number;
  previewUrl?: string | undefined;
  error?: unknown;
  /** The server's, once it is sent. */
  id?: string;
}

export type SendPhoto = (
  photo: Blob,
  onProgress: (share: number) => void,
  signal: AbortSignal,
) => Promise<{ id: string; previewUrl?: string }>;

export interface Uploads {
  all: Upload[];
  current(): Upload[];
  add(files: File[]): void;
  send(key: string): void;
  retryFailed(): void;
  remove(key: string): void;
  /** Tries the failed ones again and waits for all. Throws if one is still unsent. */
  finish(): Promise<void>;
}

/** Sending again cannot help a file that is itself at fault. */
export function mayRetry({ state, error }: Upload): boolean {
  return (
    state === 'failed' &&
    (!isRefusal(error) || !/^(notAnImage|imageDamaged|(image|file)TooLarge)$/.test(errorCodeOf(error) ?? ''))
  );
}

/** An error that the form shows at the photo field, and clears when the photos change. */
export function photosRefusal(code: ErrorCode, atField: ErrorCode): ApiError {
  return new ApiError({ status: 0, code, errors: [{ field: 'photos', code: atField, message: '' }] });
}

function createUploads(sendPhoto: SendPhoto): Omit<Uploads, 'all'> & { useAll(): Upload[] } {
  const uploads = createStore<Upload[]>([]);
  const sources = new Map<string, { blob: Promise<Blob>; removal: AbortController }>();
  // One at a time: a cheap phone cannot hold four camera photos in memory, nor its network carry them.
  const [shrinking, sending] = [pLimit(1), pLimit(1)];
  let count = 0;

  const find = (key: string): Upload | undefined => uploads.get().find((upload) => upload.key === key);

  function update(key: string, change: Partial<Upload>): void {
    uploads.set(uploads.get().map((upload) => (upload.key === key ? { ...upload, ...change } : upload)));
  }

  async function shrink(key: string, file: File): Promise<Blob> {
    const { blob, canPreview } = await shrinkPhoto(file);
    if (canPreview && find(key)) update(key, { previewUrl: URL.createObjectURL(blob) });
    return blob;
  }

  async function transmit(key: string): Promise<void> {
    const source = sources.get(key);
    const blob = await source?.blob;
    if (!source || !blob || source.removal.signal.aborted) return;
    if (blob.size > limits.photoMegabytes * MEGABYTE)
      throw refusal('fileTooLarge', { limit: limits.photoMegabytes });
    update(key, { state: 'sending' });
    const { id, previewUrl } = await sendPhoto(
      blob,
      (progress) => update(key, { progress }),
      source.removal.signal,
    );
    update(key, { state: 'sent', id, previewUrl: find(key)?.previewUrl ?? previewUrl });
  }

  function send(key: string): void {
    update(key, { state: 'waiting', progress: 0, error: undefined });
    void sending(() => transmit(key).catch((error: unknown) => update(key, { state: 'failed', error })));
  }

  function add(files: File[]): void {
    for (const file of files) {
      const key = `upload-${++count}`;
      uploads.set([...uploads.get(), { key, state: 'waiting', progress: 0 }]);
      sources.set(key, { blob: shrinking(() => shrink(key, file)), removal: new AbortController() });
      send(key);
    }
  }

  function remove(key: string): void {
    URL.revokeObjectURL(find(key)?.previewUrl ?? '');
    sources.get(key)?.removal.abort();
    sources.delete(key);
    uploads.set(uploads.get().filter((upload) => upload.key !== key));
  }

  function retryFailed(): void {
    for (const { key } of uploads.get().filter(mayRetry)) send(key);
  }

  async function finish(): Promise<void> {
    retryFailed();
    // More may be chosen meanwhile.
    while (uploads.get().some(({ state }) => state === 'waiting' || state === 'sending'))
      await sending(() => {});
    if (uploads.get().some(({ state }) => state === 'failed'))
      throw photosRefusal('uploadFailed', 'photosUnsent');
  }

  return { useAll: uploads.useValue, current: uploads.get, add, send, retryFailed, remove, finish };
}

/** Shrinks and sends photos as they are chosen. `sendPhoto` is read once. */
export function useUploads(sendPhoto: SendPhoto): Uploads {
  const [{ useAll, ...uploads }] = useState(() => createUploads(sendPhoto));
  const { current, remove } = uploads;
  useEffect(
    () => () => {
      for (const { key } of current()) remove(key);
    },
    [current, remove],
  );
  return { ...uploads, all: useAll() };
}
