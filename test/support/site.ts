import { setTimeout } from 'node:timers/promises';
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { readConfig } from '../../src/server/config.ts';
import { makeSetupLink } from '../../src/server/core/setup/commands.ts';
import { startServer } from '../../src/server/main.ts';
import { openInstallation } from '../../src/server/open.ts';
import { ok } from './client.ts';
import { openMailbox } from './mailbox.ts';
import { foundAssociation } from './people.ts';
import { serve } from './program.ts';
import { freshStorage } from './storage.ts';
import { freePort, until } from './wait.ts';

/** The real server on loopback, with its own database and SMTP listener. It stops when the test ends. */
export async function emptySite(env = {}, whenDone = onTestFinished) {
  const [fresh, mailbox, port] = [await freshStorage(), await openMailbox(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const site = { url, mailbox, dataDir: fresh.dataDir, serverLog: [], env: fresh.env };
  const logger = pino({}, { write: (line) => site.serverLog.push(line) });

  async function start(changes = {}) {
    const config = readConfig({
      ...fresh.env,
      PORT: String(port),
      PUBLIC_URL: url,
      SMTP_URL: mailbox.url,
      MAIL_PER_MINUTE: '60000',
      ...env,
      ...changes,
    });
    site.services = await openInstallation(config, logger);
    site.server = await startServer(site.services);
  }
  site.restart = async (changes = {}) => {
    await site.server.stop();
    // Lets fetch see its kept connections close, so that it does not send the next request into one.
    await setTimeout(50);
    site.serverLog.length = 0;
    await start(changes);
  };
  site.jobDone = (name) =>
    until(() => site.serverLog.join().includes(`"job":"${name}","msg":"job done"`), `the ${name} job`);
  await start();
  // The first round of jobs must find the site empty, or it would make a backup in some runs and not in others.
  await until(() => site.serverLog.join().includes('first round of jobs done'), 'the first round of jobs');
  whenDone(async () => {
    await site.server.stop();
    await mailbox.stop();
    await fresh.remove();
  });
  return Object.assign(site, { setupLink: await makeSetupLink(site.services) });
}

/** A site whose association is set up. */
export async function openSite({ env = {}, association = {}, whenDone = onTestFinished } = {}) {
  const site = await emptySite(env, whenDone);
  const people = await foundAssociation(site.url, site.setupLink, association);
  const mailIsSent = () =>
    until(
      async () => (await ok(people.admin.get('/api/admin/mails?status=waiting'))).total === 0,
      'an empty mail queue',
    );
  return Object.assign(site, people, { mailIsSent });
}

/** Empty storage that is removed when the test ends. */
export async function storage(serverUrl = undefined) {
  const fresh = await freshStorage(serverUrl);
  onTestFinished(fresh.remove);
  return fresh;
}

/** The server as a process of its own, which is stopped when the test ends. */
export async function started(env, args = undefined) {
  const server = await serve(env, args);
  onTestFinished(() => server.stop());
  return server;
}

/** Such a process, with its association set up. */
export async function startedSite(env) {
  const server = await started(env);
  return Object.assign(server, await foundAssociation(server.url, await server.setupLink()));
}
