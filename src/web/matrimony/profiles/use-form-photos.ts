import { useEffect, useEffectEvent } from 'react';
import type { Photo } from '../../../shared/matrimony/profiles/contract.ts';
import { api, onRefusal, upload } from '../../platform/api.ts';
import { refreshDraft, setDraftPhotos } from './draft-query.ts';
import type { ListedPhoto, PhotoActions } from './photo-row.tsx';
import { useUploads } from './use-uploads.ts';

interface FormPhotos {
  photos: ListedPhoto[];
  actions: PhotoActions;
  hasUnsent: boolean;
  /** Waits for the uploads, and throws if one is unsent. */
  finish(): Promise<void>;
}

/** On the form, each change to the photos is saved at once. */
export function useFormPhotos(id: string, saved: Photo[]): FormPhotos {
  const uploads = useUploads(async (blob, onProgress, signal) => {
    const photo = await upload(
      'POST /api/profiles/{id}/photos',
      { params: { id } },
      'photo',
      blob,
      onProgress,
      signal,
    );
    setDraftPhotos(id, (all) => (all.some((held) => held.id === photo.id) ? all : [...all, photo]));
    void refreshDraft();
    return photo;
  });
  const unsent = uploads.all.filter(({ state }) => state !== 'sent');

  // An unexpected photo may be a failed upload whose response was lost. A retry gets the same id, which merges them.
  const noteSaved = useEffectEvent((ids: string) => {
    if (ids && !uploads.current().some((sent) => sent.id === saved.at(-1)?.id)) uploads.retryFailed();
  });
  const savedIds = saved
    .map((photo) => photo.id)
    .sort()
    .join();
  useEffect(() => noteSaved(savedIds), [savedIds]);

  async function adjust(photoId: string, body: { position?: number; turns?: number }): Promise<void> {
    await api('PATCH /api/profiles/{id}/photos/{photoId}', { params: { id, photoId }, body }).finally(
      refreshDraft,
    );
  }

  async function remove(key: string): Promise<void> {
    if (unsent.some((photo) => photo.key === key)) uploads.remove(key);
    else {
      const request = api('DELETE /api/profiles/{id}/photos/{photoId}', { params: { id, photoId: key } });
      // An earlier try, whose response was lost, may have removed it.
      await request.catch(onRefusal('notFound', () => {}));
      setDraftPhotos(id, (all) => all.filter((photo) => photo.id !== key));
    }
    // One that looked unsent may have arrived, and must not stay unseen.
    await refreshDraft();
  }

  return {
    photos: [
      ...saved.map((photo) => ({ key: photo.id, url: photo.cardUrl, turns: 0 })),
      ...unsent.map((photo) => ({ key: photo.key, url: photo.previewUrl, turns: 0, upload: photo })),
    ],
    actions: {
      add: uploads.add,
      retry: uploads.send,
      remove,
      move: (key, index) => adjust(key, { position: index + 1 }),
      turn: (key) => adjust(key, { turns: ((saved.find((photo) => photo.id === key)?.turns ?? 0) + 1) % 4 }),
    },
    hasUnsent: unsent.length > 0,
    finish: uploads.finish,
  };
}
