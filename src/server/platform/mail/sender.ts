import type { Transporter } from 'nodemailer';
import { fromNow, HOUR, MINUTE } from '../../../shared/platform/dates.ts';
import { deleteRows, updateRows } from '../db/rows.ts';
import type { Row } from '../db/tables.ts';
import { type Loop, startLoop } from '../loop.ts';
import type { Services } from '../services.ts';
import { compose, type Letterhead } from './compose.ts';

type QueuedMail = Row<'mails'>;

/** The wait after each failed try. Together they span a day. */
const RETRY_DELAYS = [15_000, MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 8 * HOUR, 12 * HOUR];
/** While a process sends a mail, no other takes it. If that process dies, the mail comes due again. */
const LEASE = 5 * MINUTE;

export async function openTransport(smtpUrl: string): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  const url = new URL(smtpUrl);
  for (const timeout of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!url.searchParams.has(timeout)) url.searchParams.set(timeout, '20000');
  }
  return createTransport(url.href);
}

/** A refused address stays refused. A refused log-in or sender is the operator's to mend, so it is retried. */
function isFinal(error: unknown): boolean {
  const { responseCode = 0, command = '' } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && ['RCPT TO', 'DATA'].includes(command);
}

async function takeDueMail({ db, write }: Services): Promise<QueuedMail | undefined> {
  const now = new Date().toISOString();
  const due = db
    .selectFrom('mails')
    .select('id')
    .where('status', '=', 'waiting')
    .where('nextAttemptAt', '<=', now)
    .orderBy('nextAttemptAt')
    .limit(1);
  // An idle queue takes no write lock.
  if (!(await due.executeTakeFirst())) return undefined;
  return write((tx) =>
    tx.db
      .updateTable('mails')
      .set((eb) => ({ attempts: eb('attempts', '+', 1), nextAttemptAt: fromNow(LEASE) }))
      .where('id', '=', due)
      .returningAll()
      .executeTakeFirst(),
  );
}

function afterFailure(mail: QueuedMail, error: unknown): Partial<QueuedMail> {
  const lastError = (error instanceof Error ? error.message : String(error)).slice(0, 500);
  const delay = isFinal(error) ? undefined : RETRY_DELAYS[mail.attempts - 1];
  return delay === undefined
    ? { status: 'failed', lastError }
    : { status: 'waiting', lastError, nextAttemptAt: fromNow(delay) };
}

/** Without an outcome the mail is deleted. So is one to an erased account, once it is dealt with. */
function settle({ write }: Services, mail: QueuedMail, outcome?: Partial<QueuedMail>): Promise<void> {
  const isKept = outcome && (mail.accountId !== null || outcome.status === 'waiting');
  return write(async (tx) => {
    if (isKept) await updateRows(tx.db, 'mails', { id: mail.id }, outcome);
    else await deleteRows(tx.db, 'mails', { id: mail.id });
    tx.markStale('mails');
  });
}

/** Sends each queued mail by itself, so that one refused address holds up no other. */
export async function startMailSender(
  services: Services,
  readLetterhead: () => Promise<Letterhead>,
  isStillTrue: (mail: QueuedMail) => Promise<boolean>,
): Promise<Loop | undefined> {
  const { smtpUrl, mailFrom, publicUrl } = services.config;
  if (!smtpUrl) return undefined;
  const transport = await openTransport(smtpUrl);

  async function send(mail: QueuedMail): Promise<Partial<QueuedMail>> {
    const letterhead = await readLetterhead();
    const association = { name: letterhead.name, address: letterhead.contactEmail };
    return transport
      .sendMail({
        ...compose(mail, letterhead, publicUrl),
        from: mailFrom ?? association,
        replyTo: association,
        to: { name: mail.recipientName, address: mail.recipient },
      })
      .then(
        (): Partial<QueuedMail> => ({ status: 'sent', path: null, lastError: null }),
        (error: unknown) => afterFailure(mail, error),
      );
  }

  async function sendNext(): Promise<boolean> {
    const mail = await takeDueMail(services);
    if (!mail) return false;
    await settle(services, mail, (await isStillTrue(mail)) ? await send(mail) : undefined);
    return true;
  }

  const loop = startLoop(sendNext, 5000, services.logger);
  services.liveUpdates.subscribe((event) => {
    if (event === 'gap' || event.topic === 'mails') loop.wake();
  });
  return loop;
}
