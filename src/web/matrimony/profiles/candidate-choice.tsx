import { type ReactNode, useId, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Candidates } from '../../../shared/matrimony/profiles/contract.ts';
import {
  type Answers,
  type ProfileField,
  profileFields,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { api } from '../../platform/api.ts';
import { refetch, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { showProblem } from '../../platform/ui/dialog.tsx';
import { Select } from '../../platform/ui/fields.tsx';

function FamilyChoice({ profileId, personId, people }: Candidates & { profileId: string }): ReactNode {
  const { getValues, setValue } = useFormContext<Answers>();
  const id = useId();
  const [chosenId, setChosenId] = useState(personId);
  const [isBusy, setBusy] = useState(false);
  const [filled, setFilled] = useState<ProfileField[]>();
  const answersOf = (wanted: string | null): Answers =>
    people.find((one) => one.id === wanted)?.answers ?? {};

  /** What was filled in for an earlier choice goes, so that two people are never mixed. What was typed stays. */
  function fillIn(known: Answers, earlier: Answers): ProfileField[] {
    const open = profileFields.filter(
      (field) => !getValues(field)?.trim() || getValues(field) === earlier[field],
    );
    for (const field of open) if (known[field] || earlier[field]) setValue(field, known[field] ?? '');
    return open.filter((field) => known[field]);
  }

  async function choose(wanted: string | null): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      await api('PUT /api/profiles/{id}/candidate', {
        params: { id: profileId },
        body: { personId: wanted },
      });
      const fields = fillIn(answersOf(wanted), answersOf(chosenId));
      setFilled(wanted ? fields : undefined);
      setChosenId(wanted);
      void refetch('GET /api/profiles/{id}/candidates');
    } catch (error) {
      showProblem(error);
    }
    setBusy(false);
  }

  function outcome(): string {
    if (!filled) return t('profiles.candidate.hint');
    if (filled.length === 0) return t('profiles.candidate.nothingFilled');
    const fields = filled.map((field) => t(`labels.profile.${field}`)).join(', ');
    return t('profiles.candidate.filled', { fields });
  }

  return (
    <div className="card flex flex-col gap-1">
      <label htmlFor={id} className="font-semibold">
        {t('profiles.candidate.question')}
      </label>
      <Select
        id={id}
        className="sm:max-w-80"
        value={chosenId ?? ''}
        onChange={({ target }) => choose(target.value || null)}
        blank={t('profiles.candidate.nobody')}
        options={people.map((one) => ({ value: one.id, label: one.name }))}
      />
      <p role="status" className="text-small text-soft">
        {outcome()}
      </p>
    </div>
  );
}

/** A shortcut only, so the form goes on without it while it loads or if it fails. */
export function CandidateChoice({ profileId }: { profileId: string }): ReactNode {
  const { data } = useApi('GET /api/profiles/{id}/candidates', { params: { id: profileId } });
  return data && data.people.length > 0 && <FamilyChoice profileId={profileId} {...data} />;
}
