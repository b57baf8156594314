// Loaded into the built command before it starts, so that it stands for the next version.
import { setup } from '../../dist/server/core/setup/feature.js';

/** Each account heads a home and lives in it, so that the two tables refer to each other. */
async function addHomes({ table, addColumn, dropNotNull, db }, halfway = () => {}) {
  await table('homes', {
    id: 'text not null primary key',
    headId: 'text not null references accounts (id)',
    isListed: 'boolean not null default true',
  });
  await addColumn('accounts', 'homeId', 'text references homes (id)');
  await dropNotNull('accounts', 'phone');
  const heads = db.selectFrom('accounts').select(['username', 'id']);
  await db.insertInto('homes').columns(['id', 'headId']).expression(heads).execute();
  await halfway();
  await db
    .updateTable('accounts')
    .set((eb) => ({ homeId: eb.ref('username') }))
    .execute();
}

const kinds = {
  whole: addHomes,
  killed: (schema) => addHomes(schema, () => process.kill(process.pid, 'SIGKILL')),
  // Dropping a table does the same on SQLite.
  cascading: ({ db }) => db.deleteFrom('profiles').execute(),
};

setup.migrations = { '999-later': kinds[process.env.LATER_MIGRATION] };
