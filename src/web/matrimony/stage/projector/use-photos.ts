import { useEffect, useReducer, useState } from 'react';
import type { Slide } from '../../../../shared/matrimony/stage/contract.ts';
import { pause, type Show } from './use-projection.ts';

const TIMEOUT = 20_000;

/** By slide: an address in memory, or null for a photo that the server refused. */
type Held = Map<string, string | null>;

interface Photos {
  photoOf(slide: Slide): string | undefined;
  held: number;
  total: number;
}

const keyOf = ({ serial, photo }: Slide): string => `${serial} ${photo}`;

/** Gives undefined when it is worth asking again. */
async function fetchPhoto(token: string, { serial }: Slide): Promise<Blob | null | undefined> {
  try {
    const response = await fetch('/api/projector/photo', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ token, serial }),
      signal: AbortSignal.timeout(TIMEOUT),
    });
    if (response.ok) return await response.blob();
    return response.status < 500 ? null : undefined;
  } catch {
    return undefined;
  }
}

function keepOnly(held: Held, slides: Slide[]): void {
  const wanted = new Set(slides.map(keyOf));
  for (const [key, url] of held) {
    if (url && wanted.has(key)) continue;
    if (url) URL.revokeObjectURL(url);
    held.delete(key);
  }
}

/** Those with a photo, from whoever is on stage onwards, and then those who are done. */
function inOrderOfNeed({ slides, order, position }: Show): Slide[] {
  const turnOf = ({ serial }: Slide): number =>
    (order.indexOf(serial) - position + order.length) % order.length;
  const turns = slides.filter(({ photo }) => photo).map((slide) => ({ slide, turn: turnOf(slide) }));
  return turns.sort((one, other) => one.turn - other.turn).map(({ slide }) => slide);
}

/** Fetches every agreed photo ahead of its turn, one at a time, so that they are there when the network is not. */
export function usePhotos(token: string, show: Show): Photos {
  const [held] = useState<Held>(() => new Map());
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useEffect(() => {
    let isCurrent = true;
    async function fetchAll(): Promise<void> {
      for (const slide of inOrderOfNeed(show)) {
        while (isCurrent && !held.has(keyOf(slide))) {
          const photo = await fetchPhoto(token, slide);
          if (photo === undefined) await pause();
          else if (isCurrent) {
            held.set(keyOf(slide), photo && URL.createObjectURL(photo));
            redraw();
          }
        }
      }
    }
    keepOnly(held, show.slides);
    void fetchAll();
    return () => {
      isCurrent = false;
    };
  }, [token, show, held]);
  useEffect(() => () => keepOnly(held, []), [held]);

  const photoOf = (slide: Slide): string | undefined => held.get(keyOf(slide)) ?? undefined;
  const agreed = show.slides.filter(({ photo }) => photo);
  return { photoOf, held: agreed.filter(photoOf).length, total: agreed.length };
}
