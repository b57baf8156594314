import { dateIn, startOfDay } from '../../../shared/platform/dates.ts';
import type { Overview } from '../../../shared/upkeep/overview/contract.ts';
import { readSettings } from '../../core/association/queries.ts';
import { dropOutdatedMails } from '../../core/mail/outdated.ts';
import { countCouples } from '../../matrimony/profile-options/availability.ts';
import { countUnreadable } from '../../matrimony/safety/recusal.ts';
import { reportsFor } from '../../matrimony/safety/reports.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { lastBackup } from '../backups/automatic.ts';

const MONTHS_SHOWN = 6;

/** The first day of the month that is `offset` months from the date's. */
function monthFrom(date: string, offset: number): string {
  const month = new Date(`${date.slice(0, 7)}-01`);
  month.setUTCMonth(month.getUTCMonth() + offset);
  return month.toISOString().slice(0, 10);
}

function countByMonth(db: Db, timeZone: string): Promise<Overview['months']> {
  const today = dateIn(timeZone);
  const months = Array.from({ length: MONTHS_SHOWN }, (_, index) =>
    monthFrom(today, index + 1 - MONTHS_SHOWN),
  );
  return Promise.all(
    months.map(async (month) => {
      const [start, end] = [startOfDay(month, timeZone), startOfDay(monthFrom(month, 1), timeZone)];
      const count = (column: 'createdAt' | 'approvedAt'): Promise<number> =>
        countOf(
          db
            .selectFrom('accounts')
            .where(column, '>=', start)
            .where(column, '<', end)
            .where('unjoinedSince', 'is', null),
        );
      return {
        month: month.slice(0, 7),
        registered: await count('createdAt'),
        approved: await count('approvedAt'),
      };
    }),
  );
}

export function overviewRoutes(route: Route, services: Services): void {
  const { db } = services;

  route('GET /api/admin/overview', async ({ caller }) => {
    await dropOutdatedMails(services);
    const { feePaise, timeZone } = await readSettings(db);
    const accounts = db.selectFrom('accounts');
    const payments = db.selectFrom('payments');
    const profiles = db.selectFrom('profiles');
    const reports = reportsFor(db, caller);
    const mails = db.selectFrom('mails').where('accountId', 'is not', null);
    const incoming = await countOf(accounts.where('status', '=', 'incoming'));
    return {
      // A whole table is counted far faster than most of one.
      users: { waiting: incoming, total: (await countOf(accounts)) - incoming },
      payments: {
        waiting: await countOf(payments.where('status', '=', 'underReview')),
        total: await countOf(payments.where('status', '=', 'approved').where('method', '!=', 'free')),
      },
      profiles: {
        waiting: await countOf(profiles.where('review', '=', 'submitted')),
        total: await countOf(profiles.where('review', '=', 'approved')),
      },
      changedProfiles: await countOf(profiles.where('changed', 'is not', null)),
      resetRequests: await countOf(db.selectFrom('resetRequests')),
      reports: {
        waiting: (await countOf(reports.where('status', '=', 'open'))) + (await countUnreadable(db)),
        total: await countOf(reports),
      },
      couples: await countCouples(db),
      mails: {
        waiting: await countOf(mails.where('status', '=', 'waiting')),
        failed: await countOf(mails.where('status', '=', 'failed')),
      },
      admins: await countOf(accounts.where('role', 'in', ['admin', 'treasurer'])),
      logEntries: await countOf(db.selectFrom('logEntries').where('clearedAt', 'is', null)),
      feePaise,
      lastBackup: (await lastBackup(db)) ?? null,
      months: await countByMonth(db, timeZone),
    };
  });
}
