import { batchesOf } from '../../platform/batches.ts';
import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';
import { newId } from '../../platform/ids.ts';
import { personKeys } from './search-keys.ts';

const OFF = 'integer not null default 0';
const outlives = (table: string): string => `text references "${table}" (id) on delete set null`;

async function makeTables({ table, addColumn, index }: Schema): Promise<void> {
  await table('households', {
    id: 'text not null primary key',
    number: 'text not null unique',
    address: 'text',
    area: 'text',
    city: 'text',
    nativePlace: 'text',
    gotra: 'text',
    checkedAt: 'text',
    placeKey: 'text not null',
    searchKey: 'text not null',
    createdAt: 'text not null',
  });
  await table('people', {
    id: 'text not null primary key',
    accountId: outlives('accounts'),
    householdId: outlives('households'),
    name: 'text not null',
    birthName: 'text',
    gender: 'text',
    birthDate: 'text',
    phone: 'text',
    email: 'text',
    occupation: 'text',
    birthGotra: 'text',
    photoId: 'text',
    memberNumber: 'text',
    memberClass: 'text',
    paidUpTo: 'text',
    joinedOn: 'text',
    statedRelation: 'text',
    statedToId: outlives('people'),
    confirmedAt: 'text',
    leftAt: 'text',
    deathRecordedAt: 'text',
    diedOn: 'text',
    guardianId: outlives('people'),
    guardianConsentAt: 'text',
    isListed: OFF,
    isInPrint: OFF,
    showsPhone: OFF,
    showsAddress: OFF,
    showsBirthday: OFF,
    showsOccupation: OFF,
    showsPhoto: OFF,
    consentAt: 'text',
    vouchedById: outlives('people'),
    nameKey: 'text not null',
    occupationKey: 'text',
    searchKey: 'text not null',
    householdKey: 'text',
    createdAt: 'text not null',
  });
  await addColumn('households', 'headId', outlives('people'));
  await table(
    'kinships',
    { personId: belongsTo('people'), relativeId: belongsTo('people'), kind: 'text not null' },
    ['personId', 'relativeId'],
  );
  await table('registerFields', {
    id: 'text not null primary key',
    label: 'text not null',
    kind: 'text not null',
    choices: 'text not null',
    isForFamily: OFF,
    position: 'integer not null',
  });
  await table(
    'fieldValues',
    {
      personId: belongsTo('people'),
      fieldId: belongsTo('registerFields'),
      value: 'text not null',
      valueKey: 'text not null',
    },
    ['personId', 'fieldId'],
  );

  await index('people', 'account', ['accountId'], { unique: true });
  // A search of the register reads everyone: by name for a page, and by household to count the households.
  const searched = ['confirmedAt', 'deathRecordedAt', 'searchKey', 'householdKey'];
  await index('people', 'name', ['nameKey', 'id'], { covering: [...searched, 'householdId'] });
  await index('people', 'household', ['householdId'], { covering: [...searched, 'nameKey', 'id'] });
  // A filter on one of the committee's own fields finds thousands of ids, and then needs only these.
  await index('people', 'id', ['id'], {
    covering: ['confirmedAt', 'deathRecordedAt', 'householdId', 'nameKey'],
  });
  await index('people', 'phone', ['phone']);
  await index('people', 'email', ['email'], { where: 'email is not null' });
  // Deleting a person would otherwise scan the table once for each of these.
  for (const column of ['statedToId', 'guardianId', 'vouchedById'])
    await index('people', column, [column], { where: `"${column}" is not null` });
  await index('households', 'head', ['headId']);
  await index('kinships', 'relative', ['relativeId']);
  await index('fieldValues', 'value', ['fieldId', 'valueKey', 'personId']);
}

async function makePersonOfEachAccount({ db }: Schema): Promise<void> {
  const accounts = await db
    .selectFrom('accounts')
    .select(['id', 'status', 'name', 'phone', 'email', 'rollEmail', 'joinedOn', 'approvedAt', 'createdAt'])
    .execute();
  for (const batch of batchesOf(accounts, 500)) {
    const people = batch.map((account) => {
      const email = account.email ?? account.rollEmail;
      const details = {
        name: String(account.name),
        phone: String(account.phone) || null,
        email: email ? String(email) : null,
      };
      return {
        ...details,
        ...personKeys(details),
        id: newId(),
        accountId: account.id,
        joinedOn: account.joinedOn,
        confirmedAt: account.status === 'member' ? (account.approvedAt ?? account.createdAt) : null,
        createdAt: account.createdAt,
      };
    });
    await db.insertInto('people').values(people).execute();
  }
}

export async function addPeople(schema: Schema): Promise<void> {
  await makeTables(schema);
  await makePersonOfEachAccount(schema);
}
