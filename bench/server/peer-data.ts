// The peer's rows go straight into its tables, since its API would take minutes over them.

import { readConfig } from '../../src/server/config.ts';
import { photoUrl, presentChecks } from '../../src/server/matrimony/profiles/presenters.ts';
import { withServices } from '../../src/server/open.ts';
import { newToken } from '../../src/server/platform/ids.ts';
import { ageOn } from '../../src/shared/platform/dates.ts';
import { query } from '../support/postgres.ts';
import { ACCOUNTS, listedProfiles } from './crowd.ts';

const ofType = (type, names) => Object.fromEntries(names.map((name) => [name, { type }]));

export const cardFields = {
  ...ofType('String', ['gender', 'nameKey', 'name', 'job', 'location', 'photo']),
  ...ofType('Number', ['number', 'age']),
  ...ofType('Boolean', [...Object.keys(presentChecks({})), 'isNew', 'gotraClash']),
};

function insert(url, table, rows) {
  const now = new Date();
  const dated = JSON.stringify(rows.map((row) => ({ ...row, createdAt: now, updatedAt: now })));
  return query(
    `insert into "${table}" select * from json_populate_recordset(null::"${table}", $1)`,
    [dated],
    url,
  );
}

export async function copyCards(env, url) {
  const rows = await withServices(readConfig(env), ({ db }) =>
    listedProfiles(db)
      .select(['id', 'gender', 'nameKey', 'name', 'job', 'location', 'number', 'birthDate'])
      .select(['phoneCheckedAt', 'idSeenAt', 'photoId'])
      .execute(),
  );
  const today = new Date().toISOString().slice(0, 10);
  const cards = rows.map((row) => ({
    ...row,
    ...presentChecks(row),
    objectId: row.id,
    age: ageOn(today, row.birthDate),
    photo: photoUrl(row.photoId, 'card'),
    isNew: false,
    gotraClash: false,
  }));
  // Bytewise, as Aangan's keys are: it is faster, and gives the same order.
  await query(
    'alter table "Card" alter "nameKey" type text collate "C", alter "objectId" type text collate "C"',
    [],
    url,
  );
  await insert(url, 'Card', cards);
  await query('create index on "Card" (gender, "nameKey", "objectId")', [], url);
}

/** Gives a session token for each of as many users as Aangan has signed in. */
export async function signInUsers(url) {
  const users = Array.from({ length: ACCOUNTS }, (_, at) => ({
    objectId: `user${at}`,
    username: `family${at}`,
  }));
  const sessions = users.map(({ objectId }) => ({
    objectId,
    user: objectId,
    sessionToken: `r:${newToken()}`,
    expiresAt: '2999-01-01',
  }));
  await insert(url, '_User', users);
  await insert(url, '_Session', sessions);
  await query('create index on "_Session" ("sessionToken")', [], url);
  return sessions.map(({ sessionToken }) => sessionToken);
}
