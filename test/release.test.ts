import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../src/server/config.ts';
import { readSettings } from '../src/server/core/association/queries.ts';
import { startServer } from '../src/server/main.ts';
import { openInstallation, withServices } from '../src/server/open.ts';
import { migrate, migrationsOf } from '../src/server/platform/db/migrate.ts';
import { openApiDocument } from '../src/server/platform/http/openapi.ts';
import { tablesLeftOut } from '../src/server/upkeep/backups/manifest.ts';
import { apiBreaks } from './release/api-breaks.ts';
import { corrections } from './release/corrections.ts';
import { readReleases, released, releasedStorage } from './release/fixtures.ts';
import { NOT_RESTORED } from './release/read-routes.ts';
import { expectEveryRow, without } from './release/rows.ts';
import { commandsAndFlags, digestsOfFiles, readAnswer } from './release/surface.ts';
import { Client, ok } from './support/client.ts';
import { openMailbox } from './support/mailbox.ts';
import { run } from './support/program.ts';
import { storage } from './support/site.ts';
import { freePort } from './support/wait.ts';

afterEach(() => vi.useRealTimers());

/** Fields of an answer that follow the moment, the background work or the site's address. */
const FLEETING = ['lastSeenAt', 'lastBackup', 'backupChecks', 'mails', 'qr'];

async function expectPersonOfEachAccount(db) {
  const accounts = await db.selectFrom('accounts').selectAll().orderBy('id').execute();
  expect(new Set(accounts.map(({ status }) => status)).size).toBeGreaterThan(1);
  expect(await db.selectFrom('people').selectAll().orderBy('accountId').execute()).toMatchObject(
    accounts.map(({ id, name, phone, email, rollEmail, status }) => ({
      accountId: id,
      name,
      phone: phone || null,
      email: email ?? rollEmail,
      confirmedAt: status === 'member' ? expect.any(String) : null,
      isListed: 0,
    })),
  );
}

/** Opens the storage on the day that it was frozen, and compares its rows and files. */
async function expectStored(release, { env }, { isRestored }) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(release.madeAt), shouldAdvanceTime: true });
  const [port, mailbox] = [await freePort(), await openMailbox()];
  const url = `http://127.0.0.1:${port}`;
  const settings = { PORT: String(port), PUBLIC_URL: url, SMTP_URL: mailbox.url, RATE_LIMITS: 'off' };
  const services = await openInstallation(readConfig({ ...env, ...settings }), pino({ enabled: false }));
  onTestFinished(() => Promise.all([services.database.close(), mailbox.stop()]));
  const leftOut = isRestored ? tablesLeftOut(services.features) : ['migrations', 'backups', 'directory'];
  await expectEveryRow(services.db, leftOut, release);
  // The first release noted no digests. Its files are among its answers.
  if (release.files) expect(await digestsOfFiles(services)).toEqual(release.files);
  return services;
}

/** Compares also all that the release's people were shown. */
async function expectWhole(release, frozen, { isRestored }) {
  const services = await expectStored(release, frozen, { isRestored });
  if (release.commit === released.commit) {
    await expectPersonOfEachAccount(services.db);
    // An association in full use is not handed a beginner's checklist.
    expect((await readSettings(services.db)).showChecklist).toBe(false);
  }
  onTestFinished((await startServer(services)).stop);

  const url = services.config.publicUrl;
  const corrected = corrections[release.commit]?.answer ?? ((_path, answer) => answer);
  for (const { login, cookie, answers } of release.people) {
    const client = new Client(url, isRestored ? {} : { cookie });
    if (isRestored) await ok(client.logIn(login));
    for (const [path, answer] of Object.entries(answers)) {
      if (isRestored && NOT_RESTORED.test(path)) continue;
      const expected = without(
        FLEETING,
        JSON.stringify(answer).replaceAll(/(?<=127\.0\.0\.1(:|%3A))\d+/g, services.config.port),
      );
      expect
        .soft(await readAnswer(client, path), `${login} ${path}`)
        .toMatchObject(corrected(path, expected));
    }
  }
  return services;
}

const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

const schemaOf = ({ env }) =>
  withServices(readConfig(env), ({ db }) =>
    db.selectFrom('sqlite_schema').select('sql').where('sql', 'is not', null).orderBy('name').execute(),
  );

let commandsNow;

describe.each(readReleases())('release $commit', (release) => {
  test('its database is backed up if it needs an upgrade, and read back whole', async () => {
    const frozen = await releasedStorage(release);
    // The PostgreSQL dump was made from the backup.
    const { features, config } = await expectWhole(release, frozen, {
      isRestored: !!frozen.env.DATABASE_URL,
    });
    expect(namesIn(config.backupDir).some((name) => name.endsWith('before-upgrade.tar.gz'))).toBe(
      migrationsOf(features).size > release.rows.migrations.length,
    );
  });

  test('its backup is restored and read back whole', async () => {
    const fresh = await storage();
    expect(await run(['restore', release.pathOf('backup.tar.gz')], fresh.env)).toMatchObject({ code: 0 });
    await expectWhole(release, fresh, { isRestored: true });
  });

  // The first release had no such backups, and migrations.test.ts holds the digest of its one migration.
  if (release.commit !== released.commit) {
    test('its automatic backup is restored, with the files beside it', async () => {
      const [fresh, { dataDir }] = [await storage(), await storage('')];
      execFileSync('tar', ['-xzf', release.pathOf('automatic-backup.tar.gz'), '-C', dataDir]);
      const daily = namesIn(join(dataDir, 'backups')).find((name) => name.endsWith('daily.tar.gz'));
      expect(await run(['restore', join(dataDir, 'backups', daily)], fresh.env)).toMatchObject({ code: 0 });
      await expectStored(release, fresh, { isRestored: true });
    });

    test('its migrations still make the schema that it had', async () => {
      const [frozen, fresh] = [await storage(''), await storage('')];
      execFileSync('tar', ['-xzf', release.pathOf('sqlite-folder.tar.gz'), '-C', frozen.dataDir]);
      const names = release.rows.migrations.map((row) => JSON.parse(row).name);
      await withServices(readConfig(fresh.env), (services) =>
        services.database.transact((db) => migrate(services, db, names)),
      );
      expect(await schemaOf(fresh)).toEqual(await schemaOf(frozen));
    });
  }

  test('no route or field is gone or newly required', () => {
    const current = JSON.parse(JSON.stringify(openApiDocument('http://localhost', 'session')));
    expect(apiBreaks(release.readApi(), current)).toEqual([]);
  });

  test('no command or flag is gone, and no argument is newly required', async () => {
    expect(release.commands).toContain('aangan import members --column <FIELD=N>');
    commandsNow ??= await commandsAndFlags();
    expect(commandsNow).toEqual(expect.arrayContaining(release.commands));
  });
});

test('the check of routes sees each kind of break', () => {
  const { paths } = released.readApi();
  const logIn = paths['/api/session'].post.requestBody.content['application/json'].schema;
  const terms = paths['/api/terms'].get;
  const answer = terms.responses[200].content['application/json'].schema;
  delete paths['/api/health'];
  delete logIn.properties.remember;
  logIn.required.push('captcha');
  terms.parameters[0].required = true;
  terms.parameters[0].schema.enum.pop();
  delete answer.properties.publishedAt;
  answer.properties.version = { type: 'string' };
  expect(apiBreaks(released.readApi(), { paths })).toEqual([
    'GET /api/health is gone',
    'GET /api/terms .query.language is newly required',
    'GET /api/terms .query.language no longer takes gu',
    'GET /api/terms .application/json.version may now be string',
    'GET /api/terms .application/json.publishedAt is gone',
    'POST /api/session .body.captcha is newly required',
    'POST /api/session .body.remember is gone',
  ]);
});

test("the releases' settings are all still read", () => {
  const config = readConfig({
    PORT: '8080',
    HOST: '0.0.0.0',
    DATA_DIR: '/srv/data',
    BACKUP_DIR: '/srv/backups',
    PUBLIC_URL: 'https://samaj.example.org',
    DATABASE_URL: 'postgres://db.example.org/aangan',
    SMTP_URL: 'smtps://mail.example.org',
    MAIL_FROM: 'samaj@example.org',
    TRUST_PROXY: 'loopback',
    RATE_LIMITS: 'off',
    S3_URL: 'https://s3.example.org/photos',
    AWS_ACCESS_KEY_ID: 'key',
    AWS_SECRET_ACCESS_KEY: 'secret',
    AWS_REGION: 'ap-south-1',
    MAIL_PER_DAY: '300',
    MAIL_PER_MINUTE: '30',
    BACKUP_S3_URL: 'https://s3.example.org/backups',
    BACKUP_S3_ACCESS_KEY_ID: 'other key',
    BACKUP_S3_SECRET_ACCESS_KEY: 'other secret',
    BACKUP_S3_REGION: 'ap-south-2',
  });
  expect(config).toMatchObject({
    port: 8080,
    host: '0.0.0.0',
    dataDir: '/srv/data',
    backupDir: '/srv/backups',
    publicUrl: 'https://samaj.example.org',
    databaseUrl: 'postgres://db.example.org/aangan',
    smtpUrl: 'smtps://mail.example.org',
    mailFrom: 'samaj@example.org',
    trustedProxies: ['loopback'],
    rateLimits: false,
    s3: {
      url: 'https://s3.example.org/photos',
      accessKeyId: 'key',
      secretAccessKey: 'secret',
      region: 'ap-south-1',
    },
    mailsPerDay: 300,
    mailsPerMinute: 30,
    backupS3: {
      url: 'https://s3.example.org/backups',
      accessKeyId: 'other key',
      secretAccessKey: 'other secret',
      region: 'ap-south-2',
    },
  });
});
