import { type ReactNode, useRef, useState } from 'react';
import type { PreparedDraft } from '../../../shared/matrimony/prepared/contract.ts';
import { mayBeUnknown } from '../../../shared/matrimony/prepared/prepared.ts';
import {
  detailSteps,
  NOT_KNOWN,
  type ProfileField,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { api, refusal } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { useLeaveWarning } from '../../platform/ui/leave-warning.ts';
import { Section } from '../../platform/ui/page.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { PasteBiodata } from '../biodata-reader/paste-biodata.tsx';
import { describeWith, formatAnswer } from '../profiles/answers.ts';
import { refreshDraft } from '../profiles/draft-query.ts';
import { PhotoField } from '../profiles/photo-field.tsx';
import { ProfileInput } from '../profiles/profile-input.tsx';
import { useAnswersForm } from '../profiles/use-answers-form.ts';
import { isStoredAs } from '../profiles/use-draft.ts';
import { useFormPhotos } from '../profiles/use-form-photos.ts';
import { QuestionInputs } from '../questions/question-inputs.tsx';
import { nameOf } from './row-words.tsx';
import { fieldsOf } from './step-fields.ts';
import { WordDialog } from './word-dialog.tsx';

/** The profile form's own fields on one page, with those that are still needed first. */
export function DraftEditor({ draft }: { draft: PreparedDraft }): ReactNode {
  const { id, version } = draft;
  const params = { id };
  const { form, saving } = useAnswersForm(`prepared:${id}`, draft.answers, isStoredAs);
  const photos = useFormPhotos(id, draft.photos);
  // Fixed when the page opens, so that a field does not move once it is answered.
  const [needed] = useState(() =>
    detailSteps.flatMap(fieldsOf).filter((field) => draft.lacks.includes(field)),
  );
  const wantsWord = useRef(false);
  useLeaveWarning(photos.hasUnsent, t('profiles.photos.leaveWarning'));
  const typed = form.watch();
  const unknown = mayBeUnknown.filter((field) => !typed[field]?.trim());
  const inputOf = (name: ProfileField): ReactNode => <ProfileInput key={name} form={form} name={name} />;

  async function save(): Promise<void> {
    await photos.finish();
    const answers = form.changes();
    await saving(answers, () =>
      api('PATCH /api/admin/prepared/{id}', { params, body: { answers, version } }),
    );
    await refreshDraft();
    if (!wantsWord.current) return toast(t('prepared.draft.saved'));
    await api('PATCH /api/admin/prepared/{id}', { params, body: { answers: {}, check: true } });
    const saved = await api('GET /api/admin/prepared/{id}', { params });
    if (saved.fee !== 'settled') throw refusal('preparedFeeFirst');
    openDialog(<WordDialog kind="agreement" id={id} name={nameOf(saved)} version={saved.version} />);
  }

  function markUnknown(): void {
    for (const field of unknown) form.setValue(field, NOT_KNOWN);
  }

  return (
    <Form form={form} onSubmit={save} describe={describeWith(draft.questions)}>
      <PasteBiodata />
      <div className="card">
        <PhotoField photos={photos.photos} actions={photos.actions} />
      </div>
      {needed.length > 0 && (
        <Section title={t('prepared.draft.needed')}>
          {unknown.length > 0 && (
            <div className="-mt-3">
              <Button look="text" onClick={markUnknown}>
                {t('prepared.draft.unknown', { count: unknown.length })}
              </Button>
              <p className="text-small text-soft">
                {unknown.map((field) => t(`labels.profile.${field}`)).join(' · ')}
              </p>
            </div>
          )}
          {needed.map(inputOf)}
        </Section>
      )}
      <div className="card py-0!">
        {detailSteps.map((step) => {
          const fields = fieldsOf(step).filter((field) => !needed.includes(field));
          const answers = fields.map((field) => formatAnswer(field, typed[field] ?? '')).filter(Boolean);
          return (
            <Fold
              key={step}
              className="first:border-0"
              title={t(`profiles.form.steps.step${step}`)}
              summary={answers.join(' · ')}
            >
              <div className="stack pt-1 pb-4">
                {fields.map(inputOf)}
                {step === 5 && <QuestionInputs form={form} questions={draft.questions} />}
              </div>
            </Fold>
          );
        })}
      </div>
      <Pinned always>
        <SubmitButton look="secondary" onClick={() => (wantsWord.current = false)}>
          {t('prepared.draft.save')}
        </SubmitButton>
        {draft.state !== 'feeDue' && (
          <SubmitButton onClick={() => (wantsWord.current = true)}>
            {t('prepared.draft.recordWord')}
          </SubmitButton>
        )}
      </Pinned>
    </Form>
  );
}
