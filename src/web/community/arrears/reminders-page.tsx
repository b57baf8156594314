import type { ReactNode } from 'react';
import type { ReminderCounts } from '../../../shared/community/arrears/contract.ts';
import { SendNext } from '../../core/send-next/send-next.tsx';
import { api } from '../../platform/api.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';

function remind(count: number): void {
  confirm({
    text: t('arrears.remind.confirm', { count }),
    run: () => api('POST /api/admin/arrears/reminders').then(() => refresh('arrears')),
  });
}

/** It shows how things stand, and not what a press answered, so it is true after a lost answer too. */
function ByMail(counts: ReminderCounts): ReactNode {
  const { sendsMail, byMail, onHomeOnly, reminded, restDays } = counts;
  const groups = (['byMail', 'onHomeOnly', 'unreached', 'claimed'] as const).filter(
    (name) => counts[name] > 0,
  );
  const count = byMail + onHomeOnly;
  return (
    <div className="card stack">
      {!sendsMail && <Note tone="wait">{t('arrears.remind.noSmtp')}</Note>}
      <div role="status" className="flex flex-col gap-2">
        {reminded > 0 && (
          <Note tone="good">{t('arrears.remind.reminded', { count: reminded, days: restDays })}</Note>
        )}
        {groups.map((name) => (
          <p key={name}>{t(`arrears.remind.${name}`, { count: counts[name] })}</p>
        ))}
        {reminded === 0 && groups.length === 0 && <p>{t('arrears.empty')}</p>}
      </div>
      {count > 0 && (
        <Button className="sm:self-start" onClick={() => remind(count)}>
          {t('arrears.remind.send', { count })}
        </Button>
      )}
    </div>
  );
}

export function RemindersPage(): ReactNode {
  const query = useApi('GET /api/admin/arrears/reminders');
  return (
    <Page
      title={t('arrears.remind.title')}
      lead={t('arrears.remind.lead')}
      back="/admin/manage/dues/arrears"
      backLabel={t('arrears.title')}
    >
      <Loaded query={query}>
        {(counts) => (
          <div className="grid items-start gap-5 lg:grid-cols-2">
            <section className="flex min-w-0 flex-col gap-2">
              <h2>{t('arrears.remind.byMailTitle')}</h2>
              <ByMail {...counts} />
            </section>
            <section className="flex min-w-0 flex-col gap-2">
              <h2>{t('arrears.remind.byWhatsAppTitle')}</h2>
              <SendNext
                route="POST /api/admin/send-next/arrears"
                title={t('arrears.remind.byWhatsAppTitle')}
              />
              {counts.withoutPhone > 0 && (
                <p className="text-soft">
                  {t('arrears.remind.withoutPhone', { count: counts.withoutPhone })}
                </p>
              )}
            </section>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
