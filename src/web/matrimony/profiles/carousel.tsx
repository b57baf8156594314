import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Photo } from '../../../shared/matrimony/profiles/contract.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';

export function Carousel({ photos, name }: { photos: Photo[]; name: string }): ReactNode {
  const [turns, setTurns] = useState(0);
  const count = photos.length;
  const index = ((turns % count) + count) % count;
  const photo = photos[index];
  if (!photo) return null;
  return (
    <div className="mx-auto w-full max-w-md">
      <img
        key={photo.id}
        src={photo.url}
        alt={t('profiles.photos.of', { name, number: index + 1, count })}
        className="aspect-4/5 w-full rounded-card border border-line bg-wash object-contain"
      />
      {count > 1 && (
        <div className="mt-2 flex items-center justify-between">
          <Button look="plain" aria-label={t('profiles.photos.previous')} onClick={() => setTurns(turns - 1)}>
            <ChevronLeft />
          </Button>
          <p role="status">{t('common.table.position', { page: index + 1, pages: count })}</p>
          <Button look="plain" aria-label={t('profiles.photos.next')} onClick={() => setTurns(turns + 1)}>
            <ChevronRight />
          </Button>
        </div>
      )}
    </div>
  );
}
