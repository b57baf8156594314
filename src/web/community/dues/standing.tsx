import type { ReactNode } from 'react';
import type { StandingView } from '../../../shared/community/dues/contract.ts';
import { wordYears } from '../../../shared/community/dues/years.ts';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { dotted } from '../../core/people/words.ts';
import type { Address } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Badge } from '../../platform/ui/status.tsx';

export function StandingBadge({ standing: { status } }: { standing: StandingView }): ReactNode {
  return (
    <span className="text-small">
      <Badge tone={status === 'owing' ? 'wait' : 'good'}>{t(`dues.status.${status}`)}</Badge>
    </span>
  );
}

export function holderName({ per, name }: Pick<StandingView, 'per' | 'name'>): string {
  return t('dues.holder', { per, name });
}

/** The class, and what is owed or how far it is paid. */
export function standingLine({ className, status, owedYears, owedPaise, paidUpTo }: StandingView): string {
  const years = wordYears(owedYears, (ends) => t('dues.range', ends));
  return dotted(
    className,
    status === 'owing' && t('dues.owes', { amount: formatRupees(owedPaise), years }),
    status === 'paid' && !!paidUpTo && t('dues.paidUpTo', { year: nameOfFinancialYear(paidUpTo) }),
  );
}

interface StandingsProps {
  items: StandingView[] | undefined;
  pageOf?: ((personId: string) => Address) | undefined;
  children?: ReactNode;
}

/** A part of another feature's page. It is absent where nobody has a class. */
export function Standings({ items = [], pageOf, children }: StandingsProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className="card flex flex-col gap-1 overflow-hidden p-4! pb-1!">
      <div className="flex items-center justify-between gap-3">
        <h2>{t('dues.title')}</h2>
        {children}
      </div>
      <Rows bare>
        {items.map((standing) => (
          <Row
            key={standing.holderId}
            to={pageOf?.(standing.personId)}
            title={holderName(standing)}
            lines={[
              standingLine(standing),
              standing.isClaimed && t('dues.claimWaits'),
              <StandingBadge key="badge" standing={standing} />,
            ]}
          />
        ))}
      </Rows>
    </section>
  );
}
