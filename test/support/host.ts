import { setTimeout } from 'node:timers/promises';
import pino from 'pino';
import { readConfig } from '../../src/server/config.ts';
import { makeSetupLink } from '../../src/server/core/setup/commands.ts';
import { startServer } from '../../src/server/main.ts';
import { openInstallation } from '../../src/server/open.ts';
import { TABLE_TASK } from '../../src/server/platform/tasks/run-task.ts';
import { openMailbox } from './mailbox.ts';
import { migratedStorage } from './template.ts';
import { freePort, until } from './wait.ts';

// The process that served one test's import waits for the next test's, which saves its start.
if (process.env.MODE !== 'bench') TABLE_TASK.idleSeconds = 600;

/** The real server on loopback, with its own database and SMTP listener. It runs in this process, which saves a second. */
export async function hostSite(env, whenDone) {
  const [fresh, mailbox, port] = [await migratedStorage(), await openMailbox(), await freePort()];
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
  async function stop() {
    await site.server.stop();
    // Lets fetch see its kept connections close, so that it does not send the next request into one.
    await setTimeout(50);
    site.serverLog.length = 0;
  }
  site.restart = (changes = {}) => stop().then(() => start(changes));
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
  return Object.assign(site, { start, stop, setupLink: await makeSetupLink(site.services) });
}
