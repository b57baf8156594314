import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useController } from 'react-hook-form';
import { limits } from '../../../shared/platform/limits.ts';
import { api } from '../../platform/api.ts';
import { useDebounced } from '../../platform/debounced.ts';
import { t } from '../../platform/translate.ts';
import { Field } from '../../platform/ui/field-frame.tsx';
import { Choice, noAutocorrect } from '../../platform/ui/fields.tsx';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { ageText, dotted, nameOf, placeOf } from './words.ts';

const SHOWN = 6;

export interface Candidate {
  id: string;
  name: string;
  /** What tells namesakes apart. */
  line: string;
  householdId?: string | null;
}

/** The committee's search, among living members unless more are asked for. */
export async function searchRegister(q: string, show?: 'all'): Promise<Candidate[]> {
  const { rows } = await api('GET /api/admin/people', { query: { q, show } });
  return rows.map((person) => {
    const { id, householdId, householdNumber: number } = person;
    const line = dotted(ageText(person), number && t('people.family', { number }), placeOf(person));
    return { id, householdId, name: nameOf(person), line };
  });
}

interface PersonPickerProps {
  /** The form's field that gets the chosen id. */
  name: string;
  label: string;
  hint?: string;
  firstSearch?: string;
  search(text: string): Promise<Candidate[]>;
  onPick?(candidate: Candidate): void;
}

/** Inside a `Form`. The chosen person stays in sight through later searches. */
export function PersonPicker({
  firstSearch = '',
  search,
  onPick,
  ...question
}: PersonPickerProps): ReactNode {
  const { field } = useController({ name: question.name, defaultValue: '' });
  const group = useId();
  const [typed, setTyped] = useState(firstSearch);
  const searched = useDebounced(typed).trim();
  const [chosen, setChosen] = useState<Candidate>();
  const { data, error, isFetching } = useQuery({
    queryKey: [group, searched],
    queryFn: () => (searched ? search(searched) : []),
    placeholderData: keepPreviousData,
  });
  const found = data?.slice(0, SHOWN) ?? [];
  const shown = !chosen || found.some(({ id }) => id === chosen.id) ? found : [chosen, ...found];

  function pick(candidate: Candidate): void {
    setChosen(candidate);
    field.onChange(candidate.id);
    onPick?.(candidate);
  }

  function status(): string {
    if (!searched || !data) return '';
    if (isFetching) return t('common.loading');
    if (data.length === 0) return t('people.picker.nobody');
    return data.length > SHOWN ? t('people.picker.more') : '';
  }

  return (
    <Field {...question}>
      {(control) => (
        <>
          <input
            type="search"
            className="control"
            placeholder={t('people.picker.search')}
            maxLength={limits.shortText}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            {...noAutocorrect}
            {...control}
          />
          {shown.map((candidate) => (
            <Choice
              key={candidate.id}
              type="radio"
              name={group}
              checked={field.value === candidate.id}
              onChange={() => pick(candidate)}
              label={
                <span className="leading-snug">
                  <span className="block font-semibold">{candidate.name}</span>
                  <span className="text-soft">{candidate.line}</span>
                </span>
              }
            />
          ))}
          <p role="status" className="mt-1 text-soft">
            {status()}
          </p>
          {error && <ProblemNote error={error} />}
        </>
      )}
    </Field>
  );
}
