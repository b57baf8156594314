import { belongsTo, type Schema } from '../schema-builder.ts';

/** Left out where it is the account's name too, since a search reads every key whole. */
const profileKey = `case when substr("searchKey", 1, length("nameKey") + 1) = "nameKey" || ' ' then ''
  else coalesce(' ' || "nameKey" || ' ' || "nameSounds", '') end`;

/** Each part of the key is cut, since PostgreSQL limits the size of an index entry. */
function refresh(accountId: string): string[] {
  return [
    `delete from directory where "accountId" = ${accountId}`,
    `insert into directory
      select coalesce(profiles.id, accounts.id), accounts.id, status, accounts."createdAt", "unjoinedSince",
        review, profiles."createdAt", number, changed,
        substr("searchKey", 1, 350) || substr(${profileKey}, 1, 250)
      from accounts left join profiles on profiles."accountId" = accounts.id where accounts.id = ${accountId}`,
  ];
}

/** Accounts joined to their profiles, so that the admins' tables are searched in one scan. Triggers keep it. */
export async function createDirectory({ table, index, trigger }: Schema): Promise<void> {
  await table(
    'directory',
    {
      id: 'text not null',
      accountId: belongsTo('accounts'),
      status: 'text not null',
      registeredAt: 'text not null',
      unjoinedSince: 'text',
      review: 'text',
      createdAt: 'text',
      number: 'integer',
      changed: 'text',
      searchKey: 'text not null',
    },
    ['accountId', 'id'],
  );
  // Each is in the order of its table, with all that its search and its filter read.
  const searched = ['id', 'searchKey', 'number', 'review'];
  await index('directory', 'users', [
    'status',
    'registeredAt desc',
    'accountId',
    'createdAt',
    ...searched,
    'unjoinedSince',
  ]);
  await index(
    'directory',
    'profiles',
    [`(review = 'submitted') desc`, 'createdAt desc', ...searched, 'changed'],
    {
      where: 'review is not null',
    },
  );

  const ofAccount = 'status, "createdAt", "unjoinedSince", "searchKey"';
  const ofProfile = 'review, "createdAt", number, changed, "nameKey", "nameSounds"';
  const [formerOwner, owner] = [refresh('old."accountId"'), refresh('new."accountId"')];
  await trigger('accounts', 'added', 'insert', refresh('new.id'));
  await trigger('accounts', 'edited', `update of ${ofAccount}`, refresh('new.id'));
  await trigger('profiles', 'added', 'insert', owner);
  await trigger('profiles', 'edited', `update of ${ofProfile}`, owner);
  await trigger('profiles', 'moved', 'update of "accountId"', [...formerOwner, ...owner]);
  await trigger('profiles', 'deleted', 'delete', formerOwner);
}
