import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CODE_LENGTH, digitsOf, spacedCode } from '../../../shared/community/gate/code.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Spinner } from '../../platform/ui/loaded.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { Badge } from '../../platform/ui/status.tsx';
import { GateProblem } from './gate-problem.tsx';
import { headsText, nameOf } from './words.ts';

interface FoundProps {
  token: string;
  q: string;
  onChoose(code: string): void;
}

function Results({ token, q, onChoose }: FoundProps): ReactNode {
  const { data, error } = useTableApi('POST /api/gate/search', { body: { token, q } });
  if (error) return <GateProblem error={error} />;
  if (!data) return <Spinner />;
  if (data.items.length === 0) return <p role="status">{t('gate.noneFound')}</p>;
  return (
    <>
      <Rows>
        {data.items.map((party) => (
          <li key={party.code}>
            <button
              type="button"
              className="flex w-full items-center gap-3 px-4 py-3 text-left -outline-offset-2 hover:bg-ground"
              onClick={() => onChoose(party.code)}
            >
              <span className="min-w-0 grow">
                <span className="block font-semibold font-serif text-lg">{nameOf(party)}</span>
                {party.refusal ? (
                  <Badge tone="danger">{t(`gate.marks.${party.refusal}`)}</Badge>
                ) : (
                  headsText(party)
                )}
                <span className="whitespace-nowrap text-soft">{` · ${spacedCode(party.code)}`}</span>
              </span>
              <ChevronRight className="size-5 shrink-0 text-edge" />
            </button>
          </li>
        ))}
      </Rows>
      {data.hasMore && <p className="text-soft">{t('gate.moreFound')}</p>}
    </>
  );
}

export function Found(props: FoundProps): ReactNode {
  const isPartOfCode = (digitsOf(props.q)?.length ?? CODE_LENGTH) < CODE_LENGTH;
  return isPartOfCode ? <p role="status">{t('gate.wholeCode')}</p> : <Results {...props} />;
}
