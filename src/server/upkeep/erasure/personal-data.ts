import { readSettings } from '../../core/association/queries.ts';
import type { Account, Db } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import { messagesDataOf } from './message-data.ts';
import { profilesDataOf } from './profile-data.ts';

async function loginDataOf(db: Db, id: string): Promise<object> {
  return {
    signIns: await db
      .selectFrom('sessions')
      .select(['ip', 'userAgent', 'createdAt', 'expiresAt'])
      .where('accountId', '=', id)
      .execute(),
    twoStep: await db
      .selectFrom('authenticators')
      .select('confirmedAt')
      .where('accountId', '=', id)
      .executeTakeFirst(),
    links: await db
      .selectFrom('oneTimeLinks')
      .select(['purpose', 'mailedTo', 'expiresAt'])
      .where('accountId', '=', id)
      .execute(),
    resetRequest: await db
      .selectFrom('resetRequests')
      .select('createdAt')
      .where('accountId', '=', id)
      .executeTakeFirst(),
  };
}

/** The earlier names, phones and addresses that are kept so that an import can be undone. */
async function importChangesOf(db: Db, id: string): Promise<object[]> {
  const changes = await db
    .selectFrom('importChanges')
    .innerJoin('imports', 'imports.id', 'importId')
    .select(['createdAt', 'before', 'after'])
    .where('accountId', '=', id)
    .orderBy('createdAt')
    .execute();
  return changes.map(({ createdAt, before, after }) => ({
    createdAt,
    before: JSON.parse(before),
    after: JSON.parse(after),
  }));
}

async function paymentsOf(db: Db, id: string): Promise<object[]> {
  const payments = await db
    .selectFrom('payments')
    .select(['profileId', 'payerName', 'gender', 'method', 'receivedOn', 'takenBy', 'credit'])
    .select(['receiptNumber', 'receipt', 'refundPaise', 'refundedOn', 'cancelledOn'])
    .select(['amountPaise', 'reference', 'note', 'status', 'reason', 'createdAt', 'decidedAt'])
    .select(['claimedReference', 'creditReference', 'finding', 'shortPaise', 'ownActAt'])
    .where('accountId', '=', id)
    .execute();
  // The credit of a claim that failed may be somebody else's.
  return payments.map((payment) =>
    payment.status === 'rejected' || payment.status === 'cancelled'
      ? { ...payment, credit: null, creditReference: null }
      : payment,
  );
}

/** What "download my data" gives: everything held about an account, its secrets aside. */
export async function personalDataOf(services: Services, account: Account): Promise<object> {
  const { db } = services;
  const { id, name, username, email, emailConfirmedAt, phone, status, role } = account;
  const { adminSince, ip, createdAt, approvedAt, lastSeenAt, joinedOn, language } = account;
  return {
    association: (await readSettings(db)).name,
    madeAt: new Date().toISOString(),
    account: {
      ...{ id, name, username, email, emailConfirmedAt, phone, status, role },
      ...{ adminSince, ip, createdAt, approvedAt },
    },
    ...{ lastSeenAt, joinedOn, language },
    importChanges: await importChangesOf(db, id),
    agreements: await db
      .selectFrom('agreements')
      .select(['version', 'agreedAt'])
      .where('accountId', '=', id)
      .execute(),
    ...(await loginDataOf(db, id)),
    payments: await paymentsOf(db, id),
    sealedRecords: await db
      .selectFrom('sealedRecords')
      .select(['kind', 'profileNumber', 'name', 'username', 'email', 'phone'])
      .select(['ip', 'consents', 'createdAt', 'sealedAt'])
      .where('accountId', '=', id)
      .execute(),
    blocks: await db
      .selectFrom('blocks')
      .select(['profileNumber', 'createdAt'])
      .where('accountId', '=', id)
      .execute(),
    reportsMade: await db
      .selectFrom('reports')
      .select([
        'reporterName',
        'profileNumber',
        'reason',
        'text',
        'status',
        'outcome',
        'createdAt',
        'closedAt',
      ])
      .where('reporterId', '=', id)
      .execute(),
    ...(await messagesDataOf(services, account)),
    profiles: await profilesDataOf(services, id),
  };
}
