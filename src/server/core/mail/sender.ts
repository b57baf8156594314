import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import { type Loop, startLoop } from '../../platform/loop.ts';
import { compose } from '../../platform/mail/compose.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../association/queries.ts';
import { withFreshValues } from '../broadcasts/fresh-values.ts';
import { unsubscribeOf } from '../broadcasts/unsubscribe.ts';
import { isMailStillTrue } from '../inbox/still-true.ts';
import { readOutbox, recordFailure, recordSent, takeNextMail, updateOutbox } from './outbox.ts';
import { dropOutdated } from './outdated.ts';
import {
  addressOfUser,
  exposesPassword,
  mayExposePassword,
  openTransport,
  requireEscapedPassword,
} from './smtp.ts';

/** Sends the outbox one mail at a time, over one connection. */
export async function startMailSender(services: Services): Promise<Pick<Loop, 'stop'> | undefined> {
  const { db, write, config, logger } = services;
  const { smtpUrl, mailFrom, mailsPerMinute, publicUrl } = config;
  if (!smtpUrl) return undefined;
  const transport = await openTransport(smtpUrl);
  // The same after a crash, so that a restarted process need not wait for its own lease.
  const sender = `${hostname()}:${config.port}`;
  const stopping = new AbortController();
  let hasHeldLease = false;
  let mustCheckEncryption = mayExposePassword(smtpUrl);

  const send = async (mail: Row<'mails'>): Promise<void> => {
    const letterhead = await readSettings(db);
    const { name, contactEmail } = letterhead;
    const values = JSON.stringify(await withFreshValues(services, mail, translatorFor(mail, letterhead)));
    const message = {
      ...compose({ ...mail, values }, letterhead, publicUrl, await unsubscribeOf(db, mail)),
      from: mailFrom ?? { name, address: addressOfUser(smtpUrl) ?? contactEmail },
      replyTo: { name, address: contactEmail },
      to: { name: mail.recipientName, address: mail.recipient },
    };
    try {
      requireEscapedPassword(smtpUrl);
      await transport.sendMail(message);
    } catch (error) {
      return write((tx) => recordFailure(tx, mail, error));
    }
    await write((tx) => recordSent(tx, mail));
    if (!mustCheckEncryption) return;
    mustCheckEncryption = false;
    const isExposed = await exposesPassword(smtpUrl);
    await write((tx) => updateOutbox(tx, { unencryptedAt: isExposed ? tx.now : null }));
  };

  async function sendNext(): Promise<boolean> {
    const mail = await takeNextMail(services, sender);
    if (!mail) return false;
    hasHeldLease = true;
    if (await isMailStillTrue(services, mail)) {
      const pace = sleep(MINUTE / mailsPerMinute, undefined, { signal: stopping.signal }).catch(() => {});
      await send(mail);
      await pace;
    } else {
      await write((tx) => dropOutdated(tx, mail));
      // A withdrawn broadcast leaves thousands to drop, and SQLite never yields to a request by itself.
      await sleep(1);
    }
    return true;
  }

  const logFailure = (err: unknown): void => logger.error({ err }, 'the outbox could not be updated');
  // A restart may bring mended settings.
  if ((await readOutbox(db)).pausedUntil)
    await write((tx) => updateOutbox(tx, { pausedUntil: null })).catch(logFailure);

  const loop = startLoop(sendNext, 5000, logger);
  services.liveUpdates.subscribe((event) => {
    if (event === 'gap' || event.topic === 'mails') loop.wake();
  });
  return {
    async stop() {
      stopping.abort();
      await loop.stop();
      transport.close();
      if (hasHeldLease)
        await write((tx) => updateRows(tx.db, 'outbox', { sender }, { leasedUntil: null })).catch(logFailure);
    },
  };
}
