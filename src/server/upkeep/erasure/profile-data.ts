import type { RawBuilder } from 'kysely';
import { sql } from 'kysely';
import { printConsentOf } from '../../matrimony/booklet/consent.ts';
import { asLastSeenBy } from '../../matrimony/interests/presenters.ts';
import { preferencesOf } from '../../matrimony/matching/criteria.ts';
import { photoKey } from '../../matrimony/profiles/photos.ts';
import { isListed, notHiddenFrom } from '../../matrimony/profiles/policy.ts';
import { listPhotos } from '../../matrimony/profiles/queries.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';

/** Null for a profile that is out of sight for any reason, so that a block cannot be told from a pause. */
function idIfShown(column: string, accountId: string): RawBuilder<string | null> {
  return sql`(select id from profiles where id = ${sql.ref(column)} and ${isListed} and ${notHiddenFrom(accountId)})`;
}

/** As the screens tell it, so that the file does not give a block away. */
function courseOf(profileId: string, interest: Row<'interests'>): object {
  const { createdAt, lapsesAt } = interest;
  return { createdAt, lapsesAt, status: asLastSeenBy(profileId, interest).status };
}

/** Other families appear by id alone: their names and notes are theirs, and they may have withdrawn them. */
async function tiesOf(db: Db, { id, accountId, number }: Row<'profiles'>): Promise<object> {
  const interests = db.selectFrom('interests').selectAll();
  const sent = await interests.where('fromId', '=', id).execute();
  const received = await interests
    .select(idIfShown('fromId', accountId).as('shownId'))
    .where('toId', '=', id)
    .execute();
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
    interestsSent: sent.map((interest) => ({
      toId: interest.toId,
      note: interest.note,
      addresses: interest.fromAddresses,
      ...courseOf(id, interest),
    })),
    interestsReceived: received.map((interest) => ({
      fromId: interest.shownId,
      replyNote: interest.replyNote,
      addresses: interest.toAddresses,
      ...courseOf(id, interest),
    })),
    addressesKeptFrom: {
      families: await countOf(db.selectFrom('keptAddresses').where('profileId', '=', id)),
    },
    contactsOpened: await db
      .selectFrom('contactViews')
      .select([idIfShown('profileId', accountId).as('profileId'), 'openedAt'])
      .where('viewerId', '=', id)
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
  const { createdAt, submittedAt, candidateAgreedAt, approvedAt, browsedAt, pausesAt } = profile;
  return {
    ...{ id, number, review, reviewReason, availability, ip, phoneCheckedAt, idSeenAt },
    ...{ createdAt, submittedAt, candidateAgreedAt, approvedAt, browsedAt, pausesAt },
    details: JSON.parse(profile.details ?? 'null'),
    earlierDetails: JSON.parse(profile.earlier ?? 'null'),
    draft: JSON.parse(profile.draft ?? 'null'),
    preferences: preferencesOf(profile),
    printConsent: await printConsentOf(db, id),
    booklets: await db
      .selectFrom('bookletEntries')
      .innerJoin('booklets', 'booklets.id', 'bookletId')
      .select(['title', 'createdAt', 'expiresAt'])
      .where('profileId', '=', id)
      .execute(),
    ...(await tiesOf(db, profile)),
    photos: await Promise.all(
      (await listPhotos(db, id)).map(async ({ file }) => {
        const content = await files.read(photoKey(file, 'full'));
        return content && `data:image/jpeg;base64,${content.toString('base64')}`;
      }),
    ),
  };
}

export async function profilesDataOf(services: Services, accountId: string): Promise<object[]> {
  const profiles = await services.db
    .selectFrom('profiles')
    .selectAll()
    .where('accountId', '=', accountId)
    .execute();
  return Promise.all(profiles.map((profile) => profileData(services, profile)));
}
