import { parsePhone } from '../../../shared/platform/phone.ts';
import { belongsTo, goesWith, type Schema } from '../../platform/db/migrations/schema-builder.ts';

/** A North American number without its plus was stored as +911…, by which its owner could no longer log in. */
export async function changeRoll({ db }: Schema): Promise<void> {
  for (const table of ['accounts', 'sealedRecords']) {
    const rows = await db.selectFrom(table).selectAll().where('phone', 'like', '+911__________').execute();
    for (const { id, phone: stored, searchKey } of rows) {
      const phone = parsePhone(String(stored).slice('+91'.length));
      if (!phone || phone === stored) continue;
      const changes = searchKey
        ? { phone, searchKey: String(searchKey).replace(String(stored), phone) }
        : { phone };
      await db.updateTable(table).set(changes).where('id', '=', id).execute();
    }
  }
}

export async function addImportRecords({ table, addColumn, index }: Schema): Promise<void> {
  await addColumn('imports', 'fields', 'text');
  await table('importedPeople', {
    id: 'text not null primary key',
    importId: goesWith('imports'),
    personId: belongsTo('people'),
    rowDigest: 'text not null',
    isMerged: 'integer not null',
    effects: 'text not null',
  });
  await index('importedPeople', 'person', ['personId']);
  await index('importedPeople', 'import', ['importId']);
}
