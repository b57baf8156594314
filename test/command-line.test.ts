import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { backUpInto, recordBackup } from '../src/server/upkeep/backups/automatic.ts';
import { Client, ok, PASSWORD } from './support/client.ts';
import { tokenOf } from './support/mailbox.ts';
import { foundAssociation, stageOf } from './support/people.ts';
import { launch, run } from './support/program.ts';
import { openSite, started, storage } from './support/site.ts';
import { filesUnder } from './support/storage.ts';
import { freePort } from './support/wait.ts';

test('--version and --help', async () => {
  expect((await run(['--version'])).output.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
  expect((await run(['--help'])).output).toMatch(
    /serve[\s\S]*demo[\s\S]*backup[\s\S]*restore[\s\S]*doctor[\s\S]*reset-link[\s\S]*import[\s\S]*reconcile/,
  );
});

test('every wrong setting is named at start, from the environment or from .env, without its value', async () => {
  const { dataDir } = await storage();
  writeFileSync(join(dataDir, '.env'), '\uFEFFPORT=eighty\r\nPUBLIC_URL="https://samaj.example.org/app"\r\n');
  const { code, output } = await run(
    ['serve'],
    { SMTP_URL: 'user:secret@mail', TRUST_PROXY: 'maybe' },
    dataDir,
  );
  expect([code, output.match(/^ {2}\w+/gm).map((name) => name.trim())]).toEqual([
    1,
    ['PORT', 'PUBLIC_URL', 'SMTP_URL', 'TRUST_PROXY'],
  ]);
  expect(output).not.toContain('secret');
});

test('serve prints a setup link until it is used, keeps its data, and stops cleanly', async () => {
  const { env } = await storage();
  const first = await started(env);
  const { admin } = await foundAssociation(first.url, await first.setupLink());
  expect(await run(['serve'], { ...(await storage()).env, PORT: first.port })).toEqual({
    code: 1,
    output: expect.stringContaining(`Port ${first.port} is in use`),
  });
  const stream = await admin.listen();
  expect((await first.stop()).code).toBe(0);
  await expect.poll(() => stream.hasEnded).toBe(true);

  const second = await started({ ...env, PORT: first.port });
  await ok(admin.get('/api/admin/overview'));
  expect((await second.stop()).output).not.toContain('/setup');
});

test('a database from a newer version is refused', async () => {
  const site = await openSite();
  await sql`insert into migrations (name) values ('999-future')`.execute(site.services.db);
  expect(await run(['serve'], site.env)).toEqual({
    code: 1,
    output: expect.stringContaining('newer version of Aangan'),
  });
});

test('reset-link lets a locked-out admin back in while the server runs', async () => {
  const site = await openSite();
  expect(await run(['reset-link', 'nobody'], site.env)).toEqual({
    code: 1,
    output: 'User with username nobody does not exist.\n',
  });
  const [link] = (await run(['reset-link', 'asha'], site.env)).output.match(/http\S+/);
  await ok(
    site.guest().put('/api/password-resets', {
      token: tokenOf(link),
      password: 'Mogra#Gajra41',
      confirmPassword: 'Mogra#Gajra41',
    }),
  );
  await ok(site.admin.logIn('asha', 'Mogra#Gajra41'));
  expect(await site.logged('account.resetLinkMade')).toMatchObject([{ username: null }]);
});

test('the demo has a log-in for every state and something in every queue, and is reused', async () => {
  const { env } = await storage();
  const demo = await started(env, ['demo', '--profiles', '50', '--password', PASSWORD]);
  await demo.printed(/approve-user\/\w+\*[\s\S]*approve-matrimony\/\w+\*/);
  async function as(name, password = PASSWORD) {
    const person = new Client(demo.url);
    await ok(person.logIn(`${name}@example.org`, password));
    return person;
  }

  const names = [
    'member',
    'claimed',
    'rejected',
    'paid',
    'submitted',
    'returned',
    'groom',
    'suspended',
    'deleted',
  ];
  expect(await Promise.all(names.map(async (name) => stageOf(await as(name))))).toEqual(
    'noClaim paymentUnderReview paymentRejected paymentApproved submitted returned approved suspended deleted'.split(
      ' ',
    ),
  );
  expect(await ok((await as('admin')).get('/api/admin/overview'))).toMatchObject({
    users: { waiting: 4 },
    payments: { waiting: 5 },
    profiles: { waiting: 3, total: 50 },
    mails: { failed: 1, waiting: 0 },
    reports: { waiting: 1 },
    couples: { married: 1 },
  });
  const parent = await as('parent');
  expect((await ok(parent.get('/api/session'))).profiles).toHaveLength(2);
  expect(await ok(parent.get('/api/interests/counts'))).toMatchObject({ received: 2, sent: 1, accepted: 1 });
  const [groom, bride] = [await as('groom'), await as('bride')];
  const seen = await ok(groom.get(`/api/profiles/${(await ok(bride.get('/api/session'))).profiles[0].id}`));
  expect([seen.photos.length, seen.phone, (await groom.get(seen.photos[0].url)).status]).toEqual([
    1,
    undefined,
    200,
  ]);
  await ok(groom.put(`/api/shortlist/${seen.id}`));

  expect((await run(['doctor'], { ...env, PUBLIC_URL: demo.url })).output).toMatch(/^ok +Files/m);

  expect(await run(['demo'], env)).toEqual({ code: 1, output: expect.stringContaining('by another Aangan') });

  await demo.stop();
  const again = await started({ ...env, PORT: demo.port }, ['demo']);
  const [, password] = await again.printed(/log-in is: (\S+)/);
  expect((await ok((await as('groom', password)).get('/api/shortlist'))).items).toHaveLength(1);
});

test('the demo refuses real data', async () => {
  const site = await openSite();
  expect(await run(['demo'], site.env)).toEqual({
    code: 1,
    output: expect.stringContaining('holds data that is not the demo'),
  });
  await ok(site.guest().logIn('asha'));
});

test('in production every line of output is JSON', async () => {
  const server = await started({ ...(await storage()).env, NODE_ENV: 'production' });
  await new Client(server.url).logIn('nobody@example.org');
  await server.printed(/userNotFound/);
  const lines = (await server.stop()).output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ msg: 'POST /api/session', status: 401, ip: '127.0.0.1' }),
  );
  expect(lines).toContainEqual(expect.objectContaining({ msg: expect.stringContaining('/setup#') }));
});

test('doctor passes a sound installation, and names each fault of a broken one', async () => {
  const site = await openSite();
  await site.bride();
  const env = { ...site.env, SMTP_URL: site.mailbox.url, PUBLIC_URL: site.url };
  async function findings(changes = {}) {
    const { code, output } = await run(['doctor'], { ...env, ...changes });
    return {
      code,
      ...Object.fromEntries(
        [...output.matchAll(/^(\w+) +(Public URL|\w+) +(.+)/gm)].map(([, level, name, text]) => [
          name,
          `${level}: ${text}`,
        ]),
      ),
    };
  }
  const like = (pattern) => expect.stringMatching(pattern);

  const { path: backup } = await backUpInto(site.services, 'daily');
  await site.services.write((tx) => recordBackup(tx.db, 'daily', 0));
  expect(await findings()).toEqual({
    code: 0,
    Database: like(/^ok/),
    Files: like(/^ok.* all 2 files/),
    Mail: like(/^ok/),
    'Public URL': like(/^warning.*only on this machine/),
    Disk: like(/GB is free/),
    Backups: like(/^ok.*is whole/),
    Clock: like(/^ok/),
  });

  rmSync(filesUnder(join(site.dataDir, 'files'))[0]);
  truncateSync(backup, 900);
  await site.mailbox.stop();
  expect(await findings({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}` })).toMatchObject({
    code: 1,
    Files: like(/^FAILED: 1 file is missing/),
    Mail: like(/^FAILED.*ECONNREFUSED/),
    'Public URL': like(/does not answer/),
    Backups: like(/^FAILED.*damaged/),
  });
  const noDatabase = `postgres://127.0.0.1:${await freePort()}/none`;
  expect((await findings({ DATABASE_URL: noDatabase })).Database).toMatch(/^FAILED.*ECONNREFUSED/);
});

test('a command whose reader has left ends as it would have, with no stack trace', async () => {
  const { env } = await storage();
  const doctor = launch(['doctor'], env);
  doctor.child.stdout.destroy();
  expect(await doctor.ended).toEqual({ code: (await run(['doctor'], env)).code, output: '' });
});

test('a restore that is given the folder of backups does not call it damaged', async () => {
  const { env, dataDir } = await storage();
  expect(await run(['restore', dataDir], env)).toEqual({
    code: 1,
    output: expect.stringContaining(`${dataDir} is a folder. Nothing was changed.`),
  });
});
