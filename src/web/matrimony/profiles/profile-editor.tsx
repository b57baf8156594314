import { Pencil } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Profile } from '../../../shared/matrimony/profiles/contract.ts';
import {
  answersOf,
  horoscopeFields,
  identityFields,
  type ProfileField,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Sent } from '../../../shared/platform/api.ts';
import { useAssociation } from '../../core/association/association.ts';
import { api, errorCodeOf } from '../../platform/api.ts';
import { clearPersistedForm } from '../../platform/persisted-form.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { askToConfirm } from '../../platform/ui/confirm.tsx';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { useLeaveWarning } from '../../platform/ui/leave-warning.ts';
import { toast } from '../../platform/ui/toast.tsx';
import { describeAnswer, isSameAnswer } from './answers.ts';
import { FieldValue } from './field-value.tsx';
import { PhotoField } from './photo-field.tsx';
import { ProfileInput } from './profile-input.tsx';
import { ProfileSheet } from './profile-sheet.tsx';
import { useAnswersForm } from './use-answers-form.ts';
import { useEditedPhotos } from './use-edited-photos.ts';
import { photosRefusal } from './use-uploads.ts';

function EditableRow({
  form,
  profile,
  field,
  isChanged,
}: {
  form: FormWith<ProfileField>;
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
        <ProfileInput form={form} name={field} />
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

/** Nothing changes on the profile until Save Profile, which saves the details and photos together or not at all. */
export function ProfileEditor({ profile, onDone }: { profile: Profile; onDone(): void }): ReactNode {
  const { form, saving } = useAnswersForm(`profile:${profile.id}`, answersOf(profile), isSameAnswer);
  const photos = useEditedPhotos(profile);
  const { gunaMilan } = useAssociation();
  const [isSending, setSending] = useState(false);
  // The form saves a second time by itself when an edit from elsewhere touched other fields.
  const isConfirmed = useRef(false);
  form.watch();
  const changes = form.changes();
  const hasChanges = photos.hasChanges || Object.keys(changes).length > 0;
  useLeaveWarning(photos.hasChanges, t('profiles.manage.leaveWarning'));

  function discard(): void {
    clearPersistedForm(`profile:${profile.id}`);
    onDone();
  }

  function confirmSave(): Promise<boolean> {
    const changesIdentity = photos.addsOrRemoves || identityFields.some((field) => field in changes);
    const losesChecks = changesIdentity && (profile.phoneChecked || profile.idSeen);
    const lines = [
      t('profiles.manage.confirm', { name: profile.name }),
      losesChecks ? t('profiles.manage.clearsChecks') : '',
    ];
    return askToConfirm(lines.join(' ').trim());
  }

  async function send(): Promise<void> {
    const wanted = await photos.finish();
    const typed = form.changes();
    // The answers are as typed. The server reads them, and names what is wrong.
    const body = { ...typed, photos: wanted, version: profile.version } as Sent<
      'PATCH /api/profiles/{id}',
      'body'
    >;
    setSending(true);
    await saving(typed, () => api('PATCH /api/profiles/{id}', { params: { id: profile.id }, body }));
  }

  async function save(): Promise<void> {
    if (photos.photos.length === 0) throw photosRefusal('noImages', 'photoRequired');
    if (!isConfirmed.current && !(await confirmSave())) return;
    isConfirmed.current = false;
    try {
      await send();
    } catch (error) {
      isConfirmed.current = errorCodeOf(error) === 'editConflict';
      if (errorCodeOf(error) === 'photoGone') photos.sendAgain();
      throw error;
    } finally {
      await refresh('profiles', 'session');
      setSending(false);
    }
    toast(t('profiles.manage.done'));
    onDone();
  }

  return (
    <Form form={form} onSubmit={save} describe={describeAnswer}>
      <ProfileSheet
        profile={{ ...profile, photos: photos.kept }}
        aside={
          <fieldset disabled={isSending} className="min-w-0">
            <PhotoField photos={photos.photos} actions={photos.actions} />
          </fieldset>
        }
        rows={(fields) =>
          fields
            .filter((field) => gunaMilan || !horoscopeFields.includes(field))
            .map((field) => (
              <EditableRow
                form={form}
                key={field}
                profile={profile}
                field={field}
                isChanged={field in changes}
              />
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
