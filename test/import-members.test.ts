import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ok } from './support/client.ts';
import { run } from './support/program.ts';
import { openSite } from './support/site.ts';

test('import members names ignored columns, groups and saves refusals, and admits only when told', async () => {
  const { admin, dataDir, env } = await openSite();
  const { accountId } = await ok(
    admin.post('/api/admin/enrolments', { name: 'Ramesh Shah', phone: '5550100001' }),
  );
  await ok(admin.delete(`/api/admin/accounts/${accountId}`));
  const [roll, refused] = [join(dataDir, 'roll.csv'), join(dataDir, 'refused.csv')];
  writeFileSync(roll, 'Name,Mobile,Gotra\nIla Das,,Atri\nRamesh Shah,5550100001,Atri\nDev Rao,,Atri');
  const importWith = async (...options) => (await run(['import', 'members', roll, ...options], env)).output;

  expect(await importWith('--refused', refused)).toMatch(
    /not imported: Gotra.*left earlier \(1\).*--admit 3.*No phone or email \(2\)\nLine 2.*Line 4.*Added 0/s,
  );
  expect(readFileSync(refused, 'utf8')).toMatch(
    /Ila Das.*An admin removed the account of Ramesh Shah.*Dev Rao/s,
  );
  expect(JSON.parse(await importWith('--admit', '3', '--json'))).toMatchObject({
    rows: [{ action: 'refuse' }, { action: 'add' }, { action: 'refuse' }],
    ignoredColumns: [{ column: 3, heading: 'Gotra' }],
    refusals: [{ code: 'rowNoContact', count: 2 }],
  });
});
