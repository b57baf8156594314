import { useRef, useState } from 'react';
import type { Photo } from '../../../shared/contract/profiles.ts';
import { limits } from '../../../shared/rules/limits.ts';
import { refusal, upload } from '../../platform/api.ts';
import { shrinkPhoto } from '../../platform/shrink-photo.ts';

/** A photo that was chosen on this device and is not yet on the server. */
export interface NewPhoto {
  key: number;
  blob: Blob;
  preview: string | undefined;
  /** From 0 to 1, while it is being sent. */
  progress?: number | undefined;
  error?: unknown;
}

export interface NewPhotos {
  photos: NewPhoto[];
  choose(file: File): Promise<NewPhoto>;
  discard(photo: NewPhoto): void;
  /** A failure is thrown, and also stays on the photo, beside its Retry. */
  send(photo: NewPhoto): Promise<Photo>;
}

export function useNewPhotos(profileId: string): NewPhotos {
  const [photos, setPhotos] = useState<NewPhoto[]>([]);
  const lastKey = useRef(0);

  function update({ key }: NewPhoto, change: Partial<NewPhoto>): void {
    setPhotos((all) => all.map((photo) => (photo.key === key ? { ...photo, ...change } : photo)));
  }

  function discard({ key, preview }: NewPhoto): void {
    setPhotos((all) => all.filter((photo) => photo.key !== key));
    if (preview) URL.revokeObjectURL(preview);
  }

  async function choose(file: File): Promise<NewPhoto> {
    const { blob, canPreview } = await shrinkPhoto(file);
    const photo = {
      key: ++lastKey.current,
      blob,
      preview: canPreview ? URL.createObjectURL(blob) : undefined,
    };
    setPhotos((all) => [...all, photo]);
    return photo;
  }

  async function send(photo: NewPhoto): Promise<Photo> {
    update(photo, { progress: 0, error: undefined });
    try {
      if (photo.blob.size > limits.photoBytes)
        throw refusal('fileTooLarge', { limit: limits.photoMegabytes });
      const input = { params: { id: profileId } };
      const saved = await upload('POST /api/profiles/{id}/photos', input, 'photo', photo.blob, (progress) =>
        update(photo, { progress }),
      );
      discard(photo);
      return saved;
    } catch (error) {
      update(photo, { progress: undefined, error });
      throw error;
    }
  }

  return { photos, choose, discard, send };
}
