// Who sends the requests, and whom they look at.

import { readConfig } from '../../src/server/config.ts';
import { withServices } from '../../src/server/open.ts';
import { cookieName } from '../../src/server/platform/http/cookies.ts';
import { digestOf, newId, newToken } from '../../src/server/platform/ids.ts';
import { DAY, fromNow } from '../../src/shared/platform/dates.ts';

export const ACCOUNTS = 300;
const TARGETS = 400;
const DEEP = 0.9;

export function listedProfiles(db) {
  return db.selectFrom('profiles').where('review', '=', 'approved').where('availability', '=', 'open');
}

export async function signIn({ db, now }, config, accountId) {
  const token = newToken();
  const session = { id: newId(), tokenDigest: digestOf(token), accountId, ip: '127.0.0.1', userAgent: '' };
  await db
    .insertInto('sessions')
    .values({ ...session, createdAt: now, expiresAt: fromNow(DAY) })
    .execute();
  return { cookie: `${cookieName(config, 'session')}=${token}` };
}

/** The profiles of one gender, and the cards that must head their first page and a deep one. */
async function sideOf(db, gender) {
  const listed = listedProfiles(db).where('gender', '=', gender);
  const byName = await listed.select(['id', 'nameKey']).orderBy('nameKey').orderBy('id').execute();
  // The deep page begins at a new name, so that the peer can ask for the same one with a plain comparison.
  const { nameKey } = byName[Math.floor(byName.length * DEEP)];
  const deep = byName.findIndex((profile) => profile.nameKey === nameKey);
  // The demo's named cast has blocks and shortlists, which would change what is expected.
  const families = await listed
    .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
    .innerJoin('photos', 'photos.profileId', 'profiles.id')
    .select(['profiles.id', 'accountId', 'photos.id as photoId'])
    .where('username', 'like', 'family%')
    .where('position', '=', 0)
    .where('photoAudience', '=', 'subscribers')
    .orderBy('profiles.id')
    .limit(TARGETS)
    .execute();
  return { gender, families, first: byName[0], beforeDeep: byName[deep - 1], deep: byName[deep] };
}

/** Signs in the admin, and members of both genders by turns. */
export function signInCrowd(env) {
  const config = readConfig(env);
  return withServices(config, ({ write }) =>
    write(async (tx) => {
      const sides = [await sideOf(tx.db, 'Female'), await sideOf(tx.db, 'Male')];
      const members = [];
      for (let at = 0; at < ACCOUNTS; at++) {
        const { families } = sides[at % 2];
        const { accountId } = families[(at >> 1) % families.length];
        members.push({ headers: await signIn(tx, config, accountId), sees: sides[1 - (at % 2)] });
      }
      const admin = await tx.db
        .selectFrom('accounts')
        .select('id')
        .where('username', '=', 'admin')
        .executeTakeFirstOrThrow();
      return { members, admin: await signIn(tx, config, admin.id) };
    }),
  );
}
