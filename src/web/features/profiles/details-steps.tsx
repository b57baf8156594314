import { Fragment, type ReactNode, useRef, useState } from 'react';
import { Navigate, useNavigate } from 'react-router';
import type { OwnProfile } from '../../../shared/contract/accounts.ts';
import type { Draft, Photo } from '../../../shared/contract/profiles.ts';
import { formatPhone } from '../../../shared/rules/display.ts';
import { type DetailStep, stepFields } from '../../../shared/rules/profile-fields.ts';
import { mayFinish } from '../../../shared/rules/stages.ts';
import { api } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { useFrame } from '../../ui/field-frame.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { Note } from '../../ui/status.tsx';
import { toast } from '../../ui/toast.tsx';
import { useAccount } from '../accounts/session.ts';
import { PhotoField } from './photo-field.tsx';
import { ProfileInput } from './profile-input.tsx';
import { useDraft } from './use-draft.ts';
import { type NewPhoto, useNewPhotos } from './use-new-photos.ts';

/** Asked afresh at each submission, so it is no part of the draft. */
function Declaration({
  checked,
  onChange,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactNode {
  const label = t('profiles.form.declaration');
  const { control, notes, frame } = useFrame({ name: 'declaration', label });
  return (
    <div className={frame}>
      {notes}
      <Choice
        label={label}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
        {...control}
      />
    </div>
  );
}

/** On the form a photo is sent as soon as it is chosen. `settled` waits for those on their way. */
function useFormPhotos(
  profileId: string,
  initial: Photo[],
): { field: ReactNode; settled(): Promise<unknown> } {
  const [saved, setSaved] = useState(initial);
  const added = useNewPhotos(profileId);
  const sending = useRef<Promise<unknown>>(Promise.resolve());

  function send(photo: Promise<NewPhoto> | NewPhoto): void {
    sending.current = sending.current
      .then(async () => added.send(await photo))
      .then(
        (sent) => setSaved((all) => [...all.filter(({ id }) => id !== sent.id), sent]),
        // The photo shows its own error.
        () => {},
      );
  }

  async function remove(photo: Photo): Promise<void> {
    await api('DELETE /api/profiles/{id}/photos/{photoId}', { params: { id: profileId, photoId: photo.id } });
    setSaved((all) => all.filter(({ id }) => id !== photo.id));
  }

  function choose(files: File[]): void {
    // In turn, since a cheap phone cannot hold four camera photos in memory at once.
    let shrunk: Promise<unknown> = Promise.resolve();
    for (const file of files) {
      const photo = shrunk.then(() => added.choose(file));
      shrunk = photo;
      send(photo);
    }
  }

  return {
    field: <PhotoField saved={saved} added={added} onChoose={choose} onRemove={remove} onRetry={send} />,
    settled: () => sending.current,
  };
}

interface DetailsStepsProps {
  profile: OwnProfile;
  draft: Draft;
  /** Undefined goes to where the member left off. */
  step: DetailStep | undefined;
  pathOf(step: number): string;
}

export function DetailsSteps({ profile, draft, step, pathOf }: DetailsStepsProps): ReactNode {
  const { phone, email } = useAccount();
  const isNew = Object.keys(draft.answers).every((field) => field === 'gender');
  const { form, isUnsaved, save } = useDraft(
    profile.id,
    draft.answers,
    isNew ? { phone: formatPhone(phone), mobile: formatPhone(phone), email: email ?? '' } : {},
  );
  const photos = useFormPhotos(profile.id, draft.photos);
  const furthestStep = useRef(draft.furthestStep);
  const [declaration, setDeclaration] = useState(false);
  const navigate = useNavigate();

  if (!step || step > furthestStep.current) return <Navigate to={pathOf(furthestStep.current)} replace />;

  const goOn = async (): Promise<void> => {
    await photos.settled();
    await save(step);
    if (step < 5) {
      furthestStep.current = Math.max(furthestStep.current, step + 1);
      return navigate(pathOf(step + 1));
    }
    await api('POST /api/profiles/{id}/submit', { params: { id: profile.id }, body: { declaration } });
    toast(t('profiles.form.done'));
    await refresh('/api/session');
  };

  return (
    <Form key={step} form={form} onSubmit={goOn} failure="uploadFailed">
      <div className="card stack">
        {stepFields[step].map((name) => (
          <Fragment key={name}>
            {name === 'photoAudience' && photos.field}
            <ProfileInput name={name} />
          </Fragment>
        ))}
      </div>
      {step === 5 && (
        <>
          <Note>{t('profiles.form.notice')}</Note>
          <Declaration checked={declaration} onChange={setDeclaration} />
          {!mayFinish(profile.stage) && <Note tone="wait">{t('errors.paymentNotApproved')}</Note>}
        </>
      )}
      <div className="actions justify-between">
        <ButtonLink look="secondary" to={pathOf(step - 1)}>
          {t('common.previous')}
        </ButtonLink>
        <SubmitButton className="min-w-36" busyLabel={step === 5 ? t('profiles.form.uploading') : undefined}>
          {t(step === 5 ? 'profiles.form.finish' : 'common.next')}
        </SubmitButton>
      </div>
      <p role="status" className="text-center text-soft">
        {t(isUnsaved ? 'profiles.form.unsaved' : 'profiles.form.saved')}
      </p>
    </Form>
  );
}
