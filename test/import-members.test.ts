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
  writeFileSync(roll, 'Name,Mobile,Ward\n,5550100002,East\nRamesh Shah,5550100001,East\n,5550100003,West');
  const importWith = async (...options) => (await run(['import', 'members', roll, ...options], env)).output;

  for (const choice of [
    ['--column', 'name=4'],
    ['--keep', '4'],
  ])
    expect(await importWith(...choice)).toBe('There is no column 4. The last column of this file is 3.\n');
  expect(await importWith('--refused', refused)).toMatch(
    /not imported: Ward.*--keep 3.*left earlier \(1\).*--admit 3.*No name \(2\)\nLine 2: This row.*Line 4.*Added 0/s,
  );
  expect(readFileSync(refused, 'utf8')).toMatch(
    /5550100002.*An admin removed the account of Ramesh Shah.*5550100003/s,
  );
  expect(JSON.parse(await importWith('--admit', '3', '--keep', '3', '--json'))).toMatchObject({
    rows: [
      { action: 'refuse' },
      { action: 'add', household: null, gender: null, birthDate: null, deceased: false },
      { action: 'refuse' },
    ],
    ignoredColumns: [],
    refusals: [{ code: 'rowNoName', count: 2 }],
  });
});
