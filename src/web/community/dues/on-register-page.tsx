import type { ReactNode } from 'react';
import type { Session } from '../../../shared/core/accounts/contract.ts';
import type { RowLineProps, StandingFilter } from '../../core/people/slots.ts';
import { t } from '../../platform/translate.ts';
import { StandingBadge } from './standing.tsx';
import { useStandings } from './use-standings.ts';

export function RowLine({ id, idsOnPage }: RowLineProps): ReactNode {
  const standing = useStandings(idsOnPage).find(({ memberIds }) => memberIds.includes(id));
  return standing && <StandingBadge standing={standing} />;
}

export function standingFilter({ hasDues }: Session['account']): StandingFilter | undefined {
  const options = [
    { value: 'good', label: t('dues.status.paid') },
    { value: 'owing', label: t('dues.status.owing') },
    { value: 'life', label: t('dues.status.life') },
  ];
  return hasDues ? { label: t('dues.title'), options } : undefined;
}
