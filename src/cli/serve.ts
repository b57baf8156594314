import { readConfig } from '../server/config.ts';
import { makeSetupLink } from '../server/features/setup/commands.ts';
import { startServer } from '../server/main.ts';
import { openLogger } from '../server/platform/logger.ts';
import { openServices, type Services } from '../server/platform/services.ts';
import { words } from '../shared/messages/server-words.ts';

export async function serveUntilStopped(services: Services): Promise<void> {
  const server = await startServer(services);
  let isStopping = false;
  // npm passes Ctrl-C on, so one press can arrive twice.
  function stop(): void {
    if (!isStopping) void server.stop().then(() => process.exit(0));
    isStopping = true;
  }
  process.on('SIGTERM', stop).on('SIGINT', stop);

  console.log(words('terminal.running', { url: services.config.publicUrl }));
  if (!services.config.smtpUrl) console.log(words('terminal.noMail'));
}

export async function serve(): Promise<void> {
  const services = await openServices(readConfig(process.env), await openLogger());
  const link = await makeSetupLink(services);
  await serveUntilStopped(services);
  if (link) console.log(`\n${words('terminal.setup', { link })}`);
}
