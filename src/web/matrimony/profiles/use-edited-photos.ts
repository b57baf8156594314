import { useEffect, useRef, useState } from 'react';
import type { Photo, Profile, WantedPhoto } from '../../../shared/matrimony/profiles/contract.ts';
import { upload } from '../../platform/api.ts';
import type { ListedPhoto, PhotoActions } from './photo-row.tsx';
import { type Upload, useUploads } from './use-uploads.ts';

/** Held apart from the profile's photos, so that they also apply to a list that has changed elsewhere. */
interface Edits {
  order: string[];
  removedIds: string[];
  turns: Record<string, number>;
}

interface Entry {
  key: string;
  turns: number;
  saved?: Photo;
  upload?: Upload;
}

function entriesOf(photos: Photo[], uploads: Upload[], { order, removedIds, turns }: Edits): Entry[] {
  // After a save whose response was lost, an upload is already among the profile's photos.
  const held = photos
    .filter(({ id }) => !removedIds.includes(id))
    .map((saved) => ({
      key: uploads.find(({ id }) => id === saved.id)?.key ?? saved.id,
      turns: saved.turns,
      saved,
    }));
  const added = uploads
    .filter(({ id }) => !photos.some((saved) => saved.id === id))
    .map((upload) => ({ key: upload.key, turns: 0, upload }));
  const placeOf = ({ key }: Entry): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return [...held, ...added]
    .map((entry) => ({ ...entry, turns: turns[entry.key] ?? entry.turns }))
    .sort((one, other) => placeOf(one) - placeOf(other));
}

function listed({ key, turns, saved, upload }: Entry): ListedPhoto {
  if (!saved) return { key, turns, url: upload?.previewUrl, upload };
  // A photo with an unsaved rotation shows whole, since its card image is cropped for the old orientation.
  return {
    key,
    turns: (turns - saved.turns + 4) % 4,
    url: turns === saved.turns ? saved.cardUrl : saved.url,
  };
}

function differ(entries: Entry[], photos: Photo[]): boolean {
  return (
    entries.length !== photos.length ||
    entries.some(({ saved, turns }, index) => saved !== photos[index] || turns !== saved?.turns)
  );
}

interface EditedPhotos {
  photos: ListedPhoto[];
  kept: Photo[];
  actions: PhotoActions;
  hasChanges: boolean;
  addsOrRemoves: boolean;
  /** Waits for the uploads, and gives the list to save if it has changed. */
  finish(): Promise<WantedPhoto[] | undefined>;
  sendAgain(): void;
}

/** In the editor, a chosen photo waits on the server as a pending one, and the profile changes only when it is saved. */
export function useEditedPhotos({ id, photos }: Profile): EditedPhotos {
  const uploads = useUploads((blob, onProgress, signal) =>
    upload('POST /api/profiles/{id}/photos/pending', { params: { id } }, 'photo', blob, onProgress, signal),
  );
  const [edits, setEdits] = useState<Edits>({ order: [], removedIds: [], turns: {} });
  const entries = entriesOf(photos, uploads.all, edits);
  const kept = entries.flatMap(({ saved }) => saved ?? []);
  const latestEdits = useRef(edits);
  useEffect(() => {
    latestEdits.current = edits;
  });

  async function remove(key: string): Promise<void> {
    const photoId = uploads.all.find((added) => added.key === key)?.id ?? key;
    uploads.remove(key);
    setEdits({ ...edits, removedIds: [...edits.removedIds, photoId] });
  }

  async function move(key: string, index: number): Promise<void> {
    const order = entries.map((entry) => entry.key).filter((other) => other !== key);
    order.splice(index, 0, key);
    setEdits({ ...edits, order });
  }

  async function turn(key: string): Promise<void> {
    const turns = entries.find((entry) => entry.key === key)?.turns ?? 0;
    setEdits({ ...edits, turns: { ...edits.turns, [key]: (turns + 1) % 4 } });
  }

  async function finish(): Promise<WantedPhoto[] | undefined> {
    await uploads.finish();
    const wanted = entriesOf(photos, uploads.current(), latestEdits.current);
    if (!differ(wanted, photos)) return undefined;
    return wanted.map(({ saved, upload, turns }) => ({ id: saved?.id ?? upload?.id ?? '', turns }));
  }

  function sendAgain(): void {
    for (const { key, upload } of entries) if (upload) uploads.send(key);
  }

  return {
    photos: entries.map(listed),
    kept,
    actions: { add: uploads.add, retry: uploads.send, remove, move, turn },
    hasChanges: differ(entries, photos),
    addsOrRemoves: kept.length !== photos.length || kept.length !== entries.length,
    finish,
    sendAgain,
  };
}
