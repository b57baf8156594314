import { type ReactNode, useState } from 'react';
import type { OwnPrepared } from '../../../shared/matrimony/confirming/contract.ts';
import type { Draft } from '../../../shared/matrimony/profiles/contract.ts';
import { detailSteps, type ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { ApiError, api, errorCodeOf } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { Fold } from '../../platform/ui/fold.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { useLeaveWarning } from '../../platform/ui/leave-warning.ts';
import { Section } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { BeforeFinish as PrintConsent } from '../booklet/on-profile-form.tsx';
import { fieldsOf } from '../prepared/step-fields.ts';
import { describeWith } from '../profiles/answers.ts';
import { type BeforeFinishProps, Declaration } from '../profiles/details-steps.tsx';
import { refreshDraft } from '../profiles/draft-query.ts';
import { PhotoField } from '../profiles/photo-field.tsx';
import { ProfileInput } from '../profiles/profile-input.tsx';
import { AnswerList } from '../profiles/read-back.tsx';
import { useDraft } from '../profiles/use-draft.ts';
import { useFormPhotos } from '../profiles/use-form-photos.ts';
import { WorkChoice } from '../profiles/work-fields.tsx';
import { questionLabel } from '../questions/labels.ts';
import { QuestionInputs } from '../questions/question-inputs.tsx';
import { FilledPart } from './filled-part.tsx';

const privacyFields: ProfileField[] = ['photoAudience', 'contactAudience'];

interface ConfirmFormProps {
  prepared: OwnPrepared;
  draft: Draft;
  /** Stands just above the button. */
  feeNote: ReactNode;
  onConfirmed(): Promise<void>;
}

export function ConfirmForm({ prepared, draft, feeNote, onConfirmed }: ConfirmFormProps): ReactNode {
  const { id } = prepared;
  const { form, isUnsaved, saveAndCheck } = useDraft(id, draft, {});
  const photos = useFormPhotos(id, draft.photos);
  // Fixed when the page opens, so that a question stays in its place once it is answered.
  const [missing] = useState(prepared.missing);
  const [unanswered] = useState(() => (draft.questions ?? []).filter(({ field }) => !draft.answers[field]));
  const [refused, setRefused] = useState<string[]>([]);
  const [declaration, setDeclaration] = useState(false);
  const [consent, setConsent] = useState<BeforeFinishProps['answers']>({});
  useLeaveWarning(photos.hasUnsent, t('profiles.photos.leaveWarning'));
  const isMissing = (field: ProfileField): boolean => missing.includes(field);
  const answered = (draft.questions ?? []).filter(({ id }) => !unanswered.some((one) => one.id === id));
  const asked = detailSteps.flatMap(fieldsOf).filter(isMissing);

  async function send(): Promise<void> {
    await photos.finish();
    const version = await saveAndCheck();
    try {
      await api('POST /api/prepared-profiles/{id}/confirm', {
        params: { id },
        body: { ...consent, declaration, version },
      });
    } catch (error) {
      if (error instanceof ApiError) setRefused(error.problem.errors?.map(({ field }) => field) ?? []);
      if (errorCodeOf(error) === 'preparedChanged') await refreshDraft();
      throw error;
    }
    await onConfirmed();
  }

  return (
    <Form form={form} onSubmit={send} describe={describeWith(draft.questions)}>
      <section className="card divide-y divide-line py-0!">
        <h2 className="py-4">{t('confirming.form.filled')}</h2>
        {detailSteps.map((step) => {
          const fields = fieldsOf(step).filter((field) => !isMissing(field));
          const questions = step === 5 ? answered : [];
          const all = [...fields, ...questions.map(({ field }) => field)];
          return (
            <FilledPart
              key={step}
              title={t(`profiles.form.steps.step${step}`)}
              answers={<AnswerList fields={fields} questions={questions} />}
              hasError={all.some((field) => refused.includes(field))}
            >
              {fields.map((name) => (
                <ProfileInput key={name} form={form} name={name} />
              ))}
              <QuestionInputs form={form} questions={questions} />
            </FilledPart>
          );
        })}
        {unanswered.length > 0 && (
          <Fold
            title={t('profiles.form.more')}
            summary={unanswered.map(questionLabel).join(' · ')}
            className="border-t-0!"
          >
            <div className="stack pb-4">
              <QuestionInputs form={form} questions={unanswered} />
            </div>
          </Fold>
        )}
      </section>
      {asked.length > 0 && (
        <Section title={t('confirming.form.missing', { count: asked.length })}>
          {asked.map((name) => (
            <div key={name} className="stack">
              {name === fieldsOf(4).find(isMissing) && <WorkChoice />}
              <ProfileInput form={form} name={name} />
            </div>
          ))}
        </Section>
      )}
      <Section title={t('confirming.form.privacy')}>
        <PhotoField photos={photos.photos} actions={photos.actions} />
        {privacyFields.map((name) => (
          <ProfileInput key={name} form={form} name={name} />
        ))}
      </Section>
      <PrintConsent profileId={id} answers={consent} onChange={setConsent} />
      <Note>{t('profiles.form.notice')}</Note>
      <Declaration checked={declaration} onChange={({ target }) => setDeclaration(target.checked)} />
      {feeNote}
      <SubmitButton className="min-h-14 sm:self-start">{t('confirming.form.confirm')}</SubmitButton>
      <p role="status" className="text-small text-soft">
        {t(isUnsaved ? 'profiles.form.unsaved' : 'confirming.form.next')}
      </p>
    </Form>
  );
}
