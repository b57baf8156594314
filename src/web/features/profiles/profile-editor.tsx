import { Pencil } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Sent } from '../../../shared/contract/api.ts';
import type { Profile } from '../../../shared/contract/profiles.ts';
import { limits } from '../../../shared/rules/limits.ts';
import {
  answersOf,
  horoscopeFields,
  type ProfileField,
  phoneFields,
} from '../../../shared/rules/profile-fields.ts';
import { api, refusal } from '../../platform/api.ts';
import { forgetForm, useKeptForm } from '../../platform/kept-form.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { Button } from '../../ui/button.tsx';
import { ask } from '../../ui/confirm.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { useLeaveWarning } from '../../ui/leave-warning.ts';
import { toast } from '../../ui/toast.tsx';
import { useAssociation } from '../association/association.ts';
import { FieldValue } from './field-value.tsx';
import { PhotoField } from './photo-field.tsx';
import { ProfileInput } from './profile-input.tsx';
import { ProfileSheet } from './profile-sheet.tsx';
import { type NewPhotos, useNewPhotos } from './use-new-photos.ts';

function EditableRow({
  profile,
  field,
  isChanged,
}: {
  profile: Profile;
  field: ProfileField;
  isChanged: boolean;
}): ReactNode {
  const [wasPressed, setPressed] = useState(false);
  // A change kept from an earlier visit shows as an open row.
  const [wasChanged] = useState(isChanged);
  const editor = useRef<HTMLDivElement>(null);
  const label = t(`labels.profile.${field}`);
  useEffect(() => {
    if (wasPressed)
      editor.current?.querySelector<HTMLElement>(':is(input, select, textarea):enabled')?.focus();
  }, [wasPressed]);

  if (wasPressed || wasChanged) {
    return (
      <div ref={editor} className="py-3">
        <ProfileInput name={field} />
      </div>
    );
  }
  const isLocked = profile.locked?.some((locked) => locked === field);
  return (
    <div className="flex items-center justify-between gap-2 border-line border-b py-2 last:border-0">
      <div className="min-w-0">
        <p className="text-soft">{label}</p>
        <p className="whitespace-pre-line font-medium">
          <FieldValue profile={profile} field={field} />
        </p>
        {isLocked && <p className="text-small text-soft">{t('profiles.manage.locked')}</p>}
      </div>
      {!isLocked && (
        <Button
          look="icon"
          aria-label={t('profiles.manage.edit', { label })}
          onClick={() => setPressed(true)}
        >
          <Pencil className="size-5" />
        </Button>
      )}
    </div>
  );
}

/** Adds and removes in an order that keeps between one photo and four on the server at every moment. */
async function savePhotos(profile: Profile, removedIds: string[], added: NewPhotos): Promise<void> {
  const held = new Set(profile.photos.map(({ id }) => id));
  const toRemove = new Set(removedIds.filter((id) => held.has(id)));
  async function remove(photoId: string): Promise<void> {
    await api('DELETE /api/profiles/{id}/photos/{photoId}', { params: { id: profile.id, photoId } });
    held.delete(photoId);
    toRemove.delete(photoId);
  }
  for (const photo of added.photos) {
    const [spare] = toRemove;
    if (spare && held.size === limits.photosPerProfile) await remove(spare);
    const { id } = await added.send(photo);
    held.add(id);
    // The same picture, removed and chosen again, is the photo that was there.
    toRemove.delete(id);
  }
  for (const photoId of toRemove) await remove(photoId);
}

/** Nothing reaches the server until Save Profile. */
export function ProfileEditor({ profile, onDone }: { profile: Profile; onDone(): void }): ReactNode {
  const form = useKeptForm(`profile:${profile.id}`, answersOf(profile));
  const added = useNewPhotos(profile.id);
  const { gunaMilan } = useAssociation();
  const [removedIds, setRemovedIds] = useState<string[]>([]);
  const kept = profile.photos.filter(({ id }) => !removedIds.includes(id));
  form.watch();
  const changes = form.changes();
  const hasPhotoChanges = removedIds.length + added.photos.length > 0;
  const hasChanges = hasPhotoChanges || Object.keys(changes).length > 0;
  useLeaveWarning(hasPhotoChanges, t('profiles.manage.leaveWarning'));

  function discard(): void {
    forgetForm(`profile:${profile.id}`);
    onDone();
  }

  async function save(): Promise<void> {
    if (kept.length + added.photos.length === 0) throw refusal('noImages');
    const changesIdentity = hasPhotoChanges || ['name', ...phoneFields].some((field) => field in changes);
    const losesChecks = changesIdentity && (profile.phoneChecked || profile.idSeen);
    const lines = [
      t('profiles.manage.confirm', { name: profile.name }),
      losesChecks ? t('profiles.manage.clearsChecks') : '',
    ];
    if (!(await ask(lines.join(' ').trim()))) return;
    try {
      // The answers are as typed. The server reads them, and names what is wrong.
      const body = changes as Sent<'PATCH /api/profiles/{id}', 'body'>;
      await api('PATCH /api/profiles/{id}', { params: { id: profile.id }, body });
      form.markSaved(changes);
      await savePhotos(profile, removedIds, added);
    } finally {
      await refresh('/api/profiles/', '/api/session');
    }
    toast(t('profiles.manage.done'));
    onDone();
  }

  async function choose(files: File[]): Promise<void> {
    for (const file of files) await added.choose(file);
  }

  return (
    <Form form={form} onSubmit={save}>
      <ProfileSheet
        profile={{ ...profile, photos: kept }}
        aside={
          <PhotoField
            saved={kept}
            added={added}
            onChoose={choose}
            onRemove={async ({ id }) => setRemovedIds([...removedIds, id])}
          />
        }
        rows={(fields) =>
          fields
            .filter((field) => gunaMilan || !horoscopeFields.includes(field))
            .map((field) => (
              <EditableRow key={field} profile={profile} field={field} isChanged={field in changes} />
            ))
        }
      />
      <div className="actions sticky bottom-0 -mx-4 justify-end border-line border-t bg-ground px-4 py-3">
        <p role="status" className="font-medium text-wait max-sm:sr-only">
          {hasChanges && t('profiles.manage.unsaved')}
        </p>
        {hasChanges && (
          <Button look="plain" onClick={discard}>
            {t('profiles.manage.discard')}
          </Button>
        )}
        <SubmitButton>{t('profiles.manage.save')}</SubmitButton>
      </div>
    </Form>
  );
}
