import { sql } from 'kysely';
import type { TablePage } from '../../../shared/contract/admin.ts';
import type { NewReport, ReportRow, ReportsQuery } from '../../../shared/contract/safety.ts';
import { pageOf } from '../../platform/db/paging.ts';
import { anyOf, matchesSearch, searchKeyOf } from '../../platform/db/search.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { findAccountBy } from '../accounts/queries.ts';
import { readVoice } from '../association/queries.ts';
import { forgetPrinted } from '../print/forget.ts';
import { requireVisible } from '../profiles/policy.ts';
import { readOwner, readProfile } from '../profiles/queries.ts';
import { reviewProfile } from '../profiles/review.ts';

type StoredReport = Row<'reports'>;

export async function report(
  tx: Transaction,
  reporter: Account,
  viewer: Viewer,
  form: NewReport,
): Promise<void> {
  const { profileId, reason, text } = form;
  if (reason === 'other' && !text) throw invalid([{ field: 'text', code: 'answerRequired' }]);
  const same = { reporterId: reporter.id, profileId, reason, text, status: 'open' } as const;
  if (
    await tx.db
      .selectFrom('reports')
      .select('id')
      .where((eb) => eb.and(same))
      .executeTakeFirst()
  )
    return;
  await requireVisible(tx.db, viewer, profileId);

  const profile = await readProfile(tx.db, profileId);
  const owner = await readOwner(tx.db, profile);
  const theirInterest = await tx.db
    .selectFrom('interests')
    .select('note')
    .where((eb) => eb.and({ fromId: profileId, toId: viewer.id }))
    .orderBy('round', 'desc')
    .executeTakeFirst();
  await tx.db
    .insertInto('reports')
    .values({
      ...same,
      id: newId(),
      reporterName: reporter.name,
      profileNumber: profile.number ?? 0,
      ownerName: owner.name,
      theirNote: theirInterest?.note ?? '',
      searchKey: searchKeyOf(`${reporter.name} ${owner.name}`, profile.number),
      createdAt: tx.now,
    })
    .execute();

  const values = { number: String(profile.number) };
  // About the reporter, so that the other family's download of its data does not name them.
  await tx.log(reporter, 'report.made', reporter, values);
  await tx.mailAdmins({ code: 'reportWaiting', values, path: '/admin/manage/reports' });
  await tx.tell({ to: reporter, code: 'reportReceived', values, path: '/' });
  tx.announce('reports');
}

async function readOpenReport(db: Db, id: string): Promise<StoredReport> {
  const found =
    (await db.selectFrom('reports').selectAll().where('id', '=', id).executeTakeFirst()) ?? notFound();
  if (found.status !== 'open') throw new Problem(409, 'reportClosed');
  return found;
}

export async function closeReport(tx: Transaction, admin: Actor, id: string, outcome: string): Promise<void> {
  const { reporterId, profileNumber } = await readOpenReport(tx.db, id);
  await tx.db.updateTable('reports').set({ status: 'closed', outcome }).where('id', '=', id).execute();
  const values = { number: String(profileNumber), reason: outcome };
  await tx.log(admin, 'report.closed', null, values);
  const reporter = await findAccountBy(tx.db, 'id', reporterId);
  if (reporter) await tx.tell({ to: reporter, code: 'reportClosed', values, path: '/' });
  tx.announce('reports');
}

/** One press: the reason that the owner reads names neither the reporter nor their words. */
export async function suspendReported(
  tx: Transaction,
  services: Services,
  admin: Actor,
  id: string,
): Promise<void> {
  const { profileId, reporterId } = await readOpenReport(tx.db, id);
  const profile = await readProfile(tx.db, profileId);
  const reason = (await readVoice(tx.db, await readOwner(tx.db, profile))).say('letter.suspendedAfterReport');
  // Another report on the same profile may have come first.
  if (profile.review !== 'suspended') await reviewProfile(tx, admin, profileId, 'suspend', reason);
  await forgetPrinted(tx, services, profileId);
  const { say } = await readVoice(tx.db, await findAccountBy(tx.db, 'id', reporterId));
  await closeReport(tx, admin, id, say('letter.reportedProfileSuspended'));
}

export async function listReports(db: Db, { q, status, page }: ReportsQuery): Promise<TablePage<ReportRow>> {
  const matching = db
    .selectFrom('reports')
    .leftJoin('profiles', 'profiles.id', 'reports.profileId')
    .leftJoin('accounts', 'accounts.id', 'reporterId')
    .selectAll('reports')
    .select(['profiles.name', 'review', 'phone'])
    .select(
      sql<number>`(select count(*) from reports as same where same."profileId" = reports."profileId")`.as(
        'reports',
      ),
    )
    .where(anyOf([matchesSearch('reports.searchKey', q), matchesSearch('nameKey', q, 'nameSounds')]))
    .where((eb) => (status ? eb('reports.status', '=', status) : eb.lit(true)))
    .orderBy('reports.status', 'desc')
    .orderBy(sql`case when reports.status = 'open' then reports."createdAt" else '' end`)
    .orderBy('reports.createdAt', 'desc')
    .orderBy('reports.id');
  const found = await pageOf(matching, page);
  const rows = found.rows.map((row) => ({
    id: row.id,
    status: row.status,
    reason: row.reason,
    text: row.text,
    theirNote: row.theirNote,
    reportedAt: row.createdAt,
    outcome: row.outcome,
    reporter: { name: row.reporterName, phone: row.phone },
    profile: {
      id: row.profileId,
      number: row.profileNumber,
      ownerName: row.ownerName,
      name: row.name,
      status: row.review ?? 'deleted',
      reports: row.reports,
    },
  }));
  return { ...found, rows };
}
