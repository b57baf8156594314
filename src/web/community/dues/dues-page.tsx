import { Plus } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Summary } from '../../../shared/community/dues/contract.ts';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { api } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField } from '../../platform/ui/fields.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { duesPageOf } from './addresses.ts';
import { ClassDialog } from './class-dialog.tsx';
import { ClassRows } from './class-rows.tsx';
import { holderName } from './standing.tsx';
import { WithoutClass } from './without-class.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    /** `Links` are rows under the counts. */
    '/admin/manage/dues': { Links?: ComponentType };
  }
}

type Additions = AdditionsTo<'/admin/manage/dues'>;

function confirmSwitchingOn(owesArrears: boolean): void {
  confirm({
    text: t('dues.off.confirm'),
    reversible: true,
    defaults: { owesArrears },
    fields: (form) => (
      <CheckboxField
        form={form}
        name="owesArrears"
        label={t('labels.settings.owesArrears')}
        hint={t('dues.settings.arrearsHint')}
      />
    ),
    async run(fields) {
      await api('PATCH /api/admin/settings', { body: { ...fields, hasDues: true } });
      await refresh('association');
    },
  });
}

function SwitchedOff({ classes, owesArrears }: Summary): ReactNode {
  const maySwitch = useAccount().permissions.includes('settings.manage');
  return (
    <Note>
      <p>{t(maySwitch ? 'dues.off.text' : 'dues.off.askAdmin')}</p>
      {maySwitch && (
        <Button
          look={classes.length > 0 ? undefined : 'text'}
          className="mt-2"
          onClick={() => confirmSwitchingOn(owesArrears)}
        >
          {t('dues.off.switchOn')}
        </Button>
      )}
    </Note>
  );
}

function Counts({ good, owing, owedPaise, thisYear, owesArrears }: Summary): ReactNode {
  const owed = { amount: formatRupees(owedPaise), year: nameOfFinancialYear(thisYear) };
  return (
    <div className="card flex flex-col gap-2 sm:p-4!">
      <dl className="grid grid-cols-2 gap-3">
        {(
          [
            ['paid', good, 'text-good'],
            ['owing', owing, 'text-wait'],
          ] as const
        ).map(([status, count, colour]) => (
          <div key={status} className="flex flex-col-reverse justify-end">
            <dt>{t(`dues.status.${status}`)}</dt>
            <dd className={`font-semibold font-serif text-3xl ${colour}`}>{count.toLocaleString('en-IN')}</dd>
          </div>
        ))}
      </dl>
      <p className="text-soft">{t(owesArrears ? 'dues.owedInAll' : 'dues.owedThisYear', owed)}</p>
    </div>
  );
}

function Hub({ summary, additions }: { summary: Summary } & Additions): ReactNode {
  const { isOn, classes, unknown, paidTwice } = summary;
  const hasClasses = classes.length > 0;
  return (
    <>
      {!isOn && <SwitchedOff {...summary} />}
      {hasClasses && <Counts {...summary} />}
      {hasClasses && (
        <Rows className="empty:hidden">
          {paidTwice.map((holder) => (
            <Row
              key={holder.per + holder.personId}
              to={duesPageOf(holder.personId)}
              title={holderName(holder)}
              lines={[
                <Badge key="flag" tone="danger">
                  {t('dues.twice.flag')}
                </Badge>,
              ]}
            />
          ))}
          <Added parts={additions.map(({ Links }) => Links)} />
        </Rows>
      )}
      <section className="flex flex-col gap-2">
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <h2>{t('dues.classes.title')}</h2>
          <Button look="text" onClick={() => openDialog(<ClassDialog />)}>
            <Plus className="size-5" />
            {t('dues.classes.add')}
          </Button>
        </div>
        {hasClasses && <ClassRows classes={classes} />}
        {!hasClasses && unknown.length > 0 && <p className="text-soft">{t('dues.classes.fromRoll')}</p>}
        {!hasClasses && unknown.length === 0 && <Empty>{t('dues.classes.empty')}</Empty>}
      </section>
      <WithoutClass summary={summary} />
    </>
  );
}

export function DuesPage({ additions }: Additions): ReactNode {
  return (
    <Page narrow title={t('dues.title')}>
      <Loaded query={useApi('GET /api/admin/dues')}>
        {(summary) => <Hub summary={summary} additions={additions} />}
      </Loaded>
    </Page>
  );
}
