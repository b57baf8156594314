import { ImageIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Photo } from '../../../shared/contract/profiles.ts';
import { limits } from '../../../shared/rules/limits.ts';
import { isRefusal, refusal } from '../../platform/api.ts';
import { t } from '../../platform/words.ts';
import { ActionButton } from '../../ui/action-button.tsx';
import { Button } from '../../ui/button.tsx';
import { showProblem } from '../../ui/dialog.tsx';
import { FieldGroup } from '../../ui/field-frame.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { ProblemNote } from '../../ui/problem.tsx';
import type { NewPhoto, NewPhotos } from './use-new-photos.ts';

function Thumbnail({ url, number }: { url: string | undefined; number: number }): ReactNode {
  const frame = 'aspect-4/5 w-full max-w-40 rounded-control bg-wash object-cover';
  if (url) return <img src={url} alt={t('profiles.photos.numbered', { number })} className={frame} />;
  return <ImageIcon className={`${frame} h-auto p-10 text-soft`} />;
}

interface PhotoFieldProps {
  saved: Photo[];
  added: NewPhotos;
  onChoose(files: File[]): void;
  onRemove(photo: Photo): Promise<void>;
  onRetry?(photo: NewPhoto): void;
}

export function PhotoField({ saved, added, onChoose, onRemove, onRetry }: PhotoFieldProps): ReactNode {
  const room = limits.photosPerProfile - saved.length - added.photos.length;

  function choose(files: File[]): void {
    onChoose(files.slice(0, room));
    if (files.length > room)
      showProblem(refusal('somePhotosLeftOut', { limit: limits.photosPerProfile, count: room }));
  }

  return (
    <FieldGroup name="photos" label={t('profiles.photos.title')} hint={t('profiles.photos.hint')}>
      {({ id }) => (
        <>
          <ul className="mb-2 grid grid-cols-[repeat(auto-fill,minmax(120px,1fr))] gap-3">
            {saved.map((photo, index) => (
              <li key={photo.id}>
                <Thumbnail url={photo.cardUrl} number={index + 1} />
                <ActionButton
                  look="text"
                  aria-label={t('profiles.photos.removeNumbered', { number: index + 1 })}
                  run={() => onRemove(photo)}
                >
                  {t('common.remove')}
                </ActionButton>
              </li>
            ))}
            {added.photos.map((photo, index) => {
              const number = saved.length + index + 1;
              const hasFailed = photo.error !== undefined;
              return (
                <li key={photo.key} className={hasFailed ? 'col-span-full flex flex-col gap-2' : ''}>
                  <Thumbnail url={photo.preview} number={number} />
                  {hasFailed && <ProblemNote error={photo.error} failure="uploadFailed" />}
                  {photo.progress === undefined ? (
                    <div className="actions">
                      {hasFailed && !isRefusal(photo.error) && onRetry && (
                        <Button look="secondary" onClick={() => onRetry(photo)}>
                          {t('profiles.photos.retry')}
                        </Button>
                      )}
                      <Button
                        look="text"
                        aria-label={t('profiles.photos.removeNumbered', { number })}
                        onClick={() => added.discard(photo)}
                      >
                        {t('common.remove')}
                      </Button>
                    </div>
                  ) : (
                    <progress
                      value={photo.progress}
                      aria-label={t('profiles.photos.sending', { number })}
                      className="my-3 w-full accent-action"
                    />
                  )}
                </li>
              );
            })}
          </ul>
          {room > 0 && (
            <FileButton id={id} multiple onChoose={choose}>
              {t('profiles.photos.add')}
            </FileButton>
          )}
        </>
      )}
    </FieldGroup>
  );
}
