import type { Account } from '../../platform/db/tables.ts';
import { wordLogEntry } from '../../platform/log-entry.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../association/queries.ts';
import { photoKey } from '../profiles/photos.ts';
import { listPhotos } from '../profiles/queries.ts';

async function profilesOf({ db, files }: Services, accountId: string): Promise<object[]> {
  const profiles = await db.selectFrom('profiles').selectAll().where('accountId', '=', accountId).execute();
  return Promise.all(
    profiles.map(
      async ({ id, review, reviewReason, details, draft, ip, createdAt, submittedAt, approvedAt }) => ({
        id,
        review,
        reviewReason,
        details: JSON.parse(details ?? 'null'),
        draft: JSON.parse(draft ?? 'null'),
        ip,
        createdAt,
        submittedAt,
        approvedAt,
        // Ids only: the names belong to other families, who may have withdrawn them.
        shortlist: await db
          .selectFrom('shortlist')
          .select(['targetId', 'createdAt'])
          .where('profileId', '=', id)
          .execute(),
        photos: await Promise.all(
          (await listPhotos(db, id)).map(async ({ file }) => {
            const content = await files.read(photoKey(file, 'full'));
            return content && `data:image/webp;base64,${content.toString('base64')}`;
          }),
        ),
      }),
    ),
  );
}

/** What "download my data" gives: everything held about an account, its secrets aside. */
export async function personalDataOf(services: Services, account: Account): Promise<object> {
  const { db } = services;
  const { id, name, username, email, emailConfirmedAt, phone, status, role, ip, createdAt, approvedAt } =
    account;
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
    log: log.map((entry) => ({ at: entry.createdAt, information: wordLogEntry(entry) })),
    profiles: await profilesOf(services, id),
  };
}
