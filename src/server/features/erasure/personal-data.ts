import type { RawBuilder } from 'kysely';
import { sql } from 'kysely';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { wordLogEntry } from '../../platform/log-entry.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings, readVoice } from '../association/queries.ts';
import { preferencesOf } from '../matching/criteria.ts';
import { printConsentOf } from '../print/consent.ts';
import { photoKey } from '../profiles/photos.ts';
import { isListed, notHiddenFrom } from '../profiles/policy.ts';
import { listPhotos } from '../profiles/queries.ts';

/** Null for a profile that is out of sight for any reason, so that a block cannot be told from a pause. */
function idIfShown(column: string, accountId: string): RawBuilder<string | null> {
  return sql`(select id from profiles where id = ${sql.ref(column)} and ${isListed} and ${notHiddenFrom(accountId)})`;
}

/** Other families appear by id alone: their names and notes are theirs, and they may have withdrawn them. */
async function tiesOf(db: Db, { id, accountId, number }: Row<'profiles'>): Promise<object> {
  return {
    closing: await db
      .selectFrom('closings')
      .select(['outcome', 'partnerNumber'])
      .where('number', '=', number)
      .executeTakeFirst(),
    shortlist: await db
      .selectFrom('shortlist')
      .select(['targetId', 'note', 'createdAt'])
      .where('profileId', '=', id)
      .execute(),
    interestsSent: await db
      .selectFrom('interests')
      .select(['toId', 'note', 'createdAt', 'lapsesAt', 'status', 'fromAddresses as addresses'])
      .where('fromId', '=', id)
      .execute(),
    interestsReceived: await db
      .selectFrom('interests')
      .select([
        idIfShown('fromId', accountId).as('fromId'),
        'createdAt',
        'lapsesAt',
        'status',
        'toAddresses as addresses',
      ])
      .where('toId', '=', id)
      .execute(),
    contactsOpenedBy: await db
      .selectFrom('contactViews')
      .select([idIfShown('viewerId', accountId).as('viewerId'), 'openedAt'])
      .where('profileId', '=', id)
      .execute(),
  };
}

async function profileData({ db, files }: Services, profile: Row<'profiles'>): Promise<object> {
  const { id, number, review, reviewReason, availability, ip, phoneCheckedAt, idSeenAt } = profile;
  const { createdAt, submittedAt, candidateAgreedAt, approvedAt, browsedAt } = profile;
  return {
    ...{ id, number, review, reviewReason, availability, ip, phoneCheckedAt, idSeenAt },
    ...{ createdAt, submittedAt, candidateAgreedAt, approvedAt, browsedAt },
    details: JSON.parse(profile.details ?? 'null'),
    earlierDetails: JSON.parse(profile.earlier ?? 'null'),
    draft: JSON.parse(profile.draft ?? 'null'),
    preferences: preferencesOf(profile),
    printConsent: await printConsentOf(db, id),
    ...(await tiesOf(db, profile)),
    photos: await Promise.all(
      (await listPhotos(db, id)).map(async ({ file }) => {
        const content = await files.read(photoKey(file, 'full'));
        return content && `data:image/jpeg;base64,${content.toString('base64')}`;
      }),
    ),
  };
}

async function profilesOf(services: Services, accountId: string): Promise<object[]> {
  const profiles = await services.db
    .selectFrom('profiles')
    .selectAll()
    .where('accountId', '=', accountId)
    .execute();
  return Promise.all(profiles.map((profile) => profileData(services, profile)));
}

/** What "download my data" gives: everything held about an account, its secrets aside. */
export async function personalDataOf(services: Services, account: Account): Promise<object> {
  const { db } = services;
  const { id, name, username, email, emailConfirmedAt, phone, status, role, ip, createdAt, approvedAt } =
    account;
  const voice = await readVoice(db, account);
  const log = await db
    .selectFrom('logEntries')
    .selectAll()
    .where('accountId', '=', id)
    .orderBy('id')
    .execute();
  return {
    association: (await readSettings(db)).name,
    madeAt: new Date().toISOString(),
    account: { id, name, username, email, emailConfirmedAt, phone, status, role, ip, createdAt, approvedAt },
    agreements: await db
      .selectFrom('agreements')
      .select(['version', 'agreedAt'])
      .where('accountId', '=', id)
      .execute(),
    signIns: await db
      .selectFrom('sessions')
      .select(['ip', 'userAgent', 'createdAt'])
      .where('accountId', '=', id)
      .execute(),
    payments: await db
      .selectFrom('payments')
      .select(['method', 'receivedOn', 'receiptNumber', 'refundPaise', 'refundedOn', 'takenBy', 'credit'])
      .select(['amountPaise', 'reference', 'note', 'status', 'reason', 'createdAt', 'decidedAt'])
      .where('accountId', '=', id)
      .execute(),
    mails: await db
      .selectFrom('mails')
      .select(['recipient', 'code', 'status', 'createdAt'])
      .where('accountId', '=', id)
      .execute(),
    sealedRecords: await db
      .selectFrom('sealedRecords')
      .select(['kind', 'ip', 'createdAt', 'sealedAt'])
      .where('accountId', '=', id)
      .execute(),
    lastSeenAt: account.lastSeenAt,
    joinedOn: account.joinedOn,
    language: account.language,
    blocks: await db
      .selectFrom('blocks')
      .select(['profileNumber', 'createdAt'])
      .where('accountId', '=', id)
      .execute(),
    reportsMade: await db
      .selectFrom('reports')
      .select(['profileNumber', 'reason', 'text', 'status', 'outcome', 'createdAt'])
      .where('reporterId', '=', id)
      .execute(),
    log: log.map((entry) => ({ at: entry.createdAt, information: wordLogEntry(voice, entry) })),
    profiles: await profilesOf(services, id),
  };
}
