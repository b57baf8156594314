import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openUnmigrated } from '../src/server/open.ts';
import { ok } from './support/client.ts';
import { claim } from './support/payments.ts';
import { run } from './support/program.ts';
import { openSite, storage } from './support/site.ts';
import { paymentOf, statementOf } from './support/tables.ts';

function runOn({ dataDir, env }, command, content, ...options) {
  writeFileSync(join(dataDir, 'table.csv'), content);
  return run([...command.split(' '), join(dataDir, 'table.csv'), ...options], env);
}

test('import members prints every row as JSON through a pipe, even before setup', async () => {
  const people = Array.from({ length: 1500 }, (_, index) => `Person ${index},,person${index}@example.org,`);
  const content = [
    'Name,Mobile,Email,Joined',
    'आशा,55501 00001,,15/04/2001',
    'Mohan,9.19877E+11,,',
    ...people,
  ].join('\n');
  const { code, output } = await runOn(await storage(), 'import members', content, '--dry-run', '--json');
  const { rows } = JSON.parse(output);
  expect([code, rows.length]).toEqual([0, 1502]);
  expect(rows.slice(0, 2)).toMatchObject([
    { line: 2, name: 'आशा', email: null, phone: '+915550100001', joined: '2001-04-15', problem: null },
    {
      line: 3,
      name: 'Mohan',
      email: null,
      phone: null,
      joined: null,
      problem: null,
      warning: expect.stringContaining('Excel'),
    },
  ]);
});

test('import members changes the roll only without --dry-run, and takes columns by hand', async () => {
  const site = await openSite();
  const notJoined = async () => (await ok(site.admin.get('/api/admin/roll'))).notJoined;
  const importWith = (...options) =>
    runOn(
      site,
      'import members',
      'Phone,Name,Pet\n5550100001,Ramesh Shah,Ramu',
      '--column',
      'name=3',
      '--column',
      'phone=1',
      ...options,
    );
  expect([(await importWith('--dry-run')).output, await notJoined()]).toEqual([
    expect.stringContaining('would add 1'),
    0,
  ]);
  expect(JSON.parse((await importWith('--json')).output).rows).toMatchObject([{ name: 'Ramu' }]);
  expect([await notJoined(), await site.logged('roll.imported')]).toMatchObject([1, [{ username: null }]]);
});

test('reconcile lists every credit, records matches unless it is a dry run, and approves nothing', async () => {
  const site = await openSite();
  const { id } = await ok((await site.member()).post('/api/payments', { reference: '012345678901' }));
  const content = statementOf(
    ['2026-01-05', '012345678901', 551],
    ['2026-01-06', '612345678902', -20],
    ['2026-01-07', 'INTEREST', 12.35],
  );
  for (const [options, credit] of [
    [['--dry-run'], null],
    [[], { date: '2026-01-05' }],
  ]) {
    expect(
      JSON.parse((await runOn(site, 'reconcile', content, '--json', ...options)).output).credits,
    ).toMatchObject([
      { date: '2026-01-05', amount: 551, references: ['012345678901'], claim: id, left: 50 },
      { date: '2026-01-07', amount: 12.35, references: [], claim: null },
    ]);
    expect(await paymentOf(site.admin, id)).toMatchObject({ status: 'underReview', credit });
  }
});

test('reconcile lists the claims of other purposes only when it is asked to', async () => {
  const site = await openSite();
  const id = await claim(site, await site.member(), { purpose: 'dues', reference: '012345678901' });
  const content = statementOf(['2026-01-05', '012345678901', 501]);
  const creditsOf = async (...options) =>
    JSON.parse((await runOn(site, 'reconcile', content, '--json', ...options)).output).credits;
  expect(await creditsOf()).toMatchObject([{ claims: [], left: 0 }]);
  expect(await creditsOf('--all-purposes')).toMatchObject([{ claims: [id], left: 0 }]);
});

test('reconcile shows reversed credits, and reads by the columns that were picked on the screen', async () => {
  const site = await openSite();
  const headings = ['Kab', 'Kya', 'Gaya', 'Aaya', 'Shakha'];
  const columns = { date: 0, narration: 1, debit: 2, credit: 3 };
  await ok(site.admin.put('/api/admin/statement-layout', { headings, columns }));
  const rows = [
    '05/01/2026,UPI/612345678901,,501',
    '05/01/2026,UPI/612345678902,,501',
    '06/01/2026,REV/612345678901,501,',
  ];
  const { output } = await runOn(site, 'reconcile', [headings, ...rows].join('\n'), '--dry-run', '--json');
  expect(JSON.parse(output)).toMatchObject({
    credits: [{ reversed: true }, { reversed: false }],
    ignoredColumns: ['Shakha'],
  });
});

test('reads go on while another connection holds the write lock, and the writes that wait then succeed', async () => {
  const site = await openSite();
  const groom = await site.groom();
  // Contact details are given only once their opening is recorded, which is a write.
  const bride = await site.bride({ contactAudience: 'accepted' });
  await site.mailIsSent();
  const other = await openUnmigrated(site.services.config, site.services.logger);
  let writes = [];
  await other.write(async () => {
    // More than PostgreSQL's pool has connections.
    writes = Array.from({ length: 15 }, (_, index) =>
      ok(site.admin.patch('/api/admin/settings', { mission: `M${index}` })),
    );
    const paths = ['/api/session', '/api/profiles', `/api/profiles/${bride.profileId}`, bride.photo.url];
    const start = performance.now();
    for (const path of paths) expect((await groom.get(path)).status, path).toBe(200);
    expect(performance.now() - start).toBeLessThan(5000);
  });
  await other.database.close();
  await Promise.all(writes);
});
