import { Check, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Criteria, Fit, Match } from '../../../shared/matrimony/matching/contract.ts';
import type { CriterionName } from '../../../shared/matrimony/matching/matching.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Section } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { choiceLabel, formatHeight } from '../profiles/choices.ts';
import { GunaMilan } from './guna-milan.tsx';

function formatRange(
  least: number | undefined,
  most: number | undefined,
  word: (value: number) => string,
): string {
  if (least && most) return t('matching.between', { least: word(least), most: word(most) });
  return least
    ? t('matching.atLeast', { least: word(least) })
    : t('matching.atMost', { most: word(most ?? 0) });
}

function formatPreference(name: CriterionName, wanted: Criteria): string {
  switch (name) {
    case 'age':
      return formatRange(wanted.ageMin, wanted.ageMax, String);
    case 'height':
      return formatRange(wanted.heightMin, wanted.heightMax, formatHeight);
    case 'place':
      return wanted.place ?? '';
    case 'education':
      return t('matching.atLeast', { least: choiceLabel(wanted.education ?? '') });
    case 'income':
      return formatRange(wanted.incomeMin, undefined, (lakhs) => t('profiles.sheet.income', { lakhs }));
    default:
      return (wanted[name] ?? []).map(choiceLabel).join(', ');
  }
}

const marks = {
  met: { Icon: Check, colour: 'text-good' },
  missed: { Icon: X, colour: 'text-danger' },
  unknown: { Icon: Minus, colour: 'text-soft' },
};

function FitList({ side, wanted, results }: Fit & { side: 'yours' | 'theirsOf' }): ReactNode {
  const met = results.filter(({ result }) => result === 'met').length;
  return (
    <div>
      <h3>{t(`matching.fit.${side}`, { met, count: results.length })}</h3>
      <ul>
        {results.map(({ name, result }) => {
          const { Icon, colour } = marks[result];
          return (
            <li
              key={name}
              className="flex flex-wrap justify-between gap-x-3 border-line border-b py-1.5 last:border-0"
            >
              <span className="grow basis-32">
                {t('common.fieldError', {
                  label: t(`matching.criteria.${name}`),
                  error: formatPreference(name, wanted),
                })}
              </span>
              <span className={`flex gap-1 font-medium ${colour}`}>
                <Icon className="mt-1.5 size-4 shrink-0" />
                {t(`matching.fit.${result}`)}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

const gotraTones = { clash: 'danger', clear: 'good', unknown: 'plain' } as const;

export function MatchPanel({ match }: { match: Match }): ReactNode {
  const { search } = useActingProfile();
  const { yours, theirs, gotra, gunaMilan } = match;
  return (
    <div className={`grid items-start gap-5 md:gap-8 ${gunaMilan ? 'md:grid-cols-2' : ''}`}>
      <Section title={t('matching.fit.title')}>
        {gotra && <Note tone={gotraTones[gotra]}>{t(`matching.gotra.${gotra}`)}</Note>}
        {yours.results.length > 0 ? (
          <FitList side="yours" {...yours} />
        ) : (
          <p>{t('matching.preferences.none')}</p>
        )}
        {theirs.results.length > 0 ? (
          <FitList side="theirsOf" {...theirs} />
        ) : (
          <p className="text-soft">{t('matching.fit.noneOfTheirs')}</p>
        )}
        <ButtonLink look="text" className="-my-2 self-start" to={`/matrimony/preferences${search}`}>
          {t('matching.preferences.set')}
        </ButtonLink>
      </Section>
      {gunaMilan && <GunaMilan {...gunaMilan} />}
    </div>
  );
}
