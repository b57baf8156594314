import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { freePort, until } from './wait.ts';

/** A real SMTP listener on loopback. */
export async function openMailbox() {
  const port = await freePort();
  let server;
  const mailbox = {
    url: `smtp://127.0.0.1:${port}`,
    mails: [],
    refused: new Set(),
    /** While this is a promise, the listener takes mail in but does not answer. */
    stall: undefined,

    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo: ({ address }, _session, done) =>
          done(
            mailbox.refused.has(address)
              ? Object.assign(new Error('No such user'), { responseCode: 550 })
              : null,
          ),
        async onData(stream, { envelope }, done) {
          const mail = await PostalMime.parse(await buffer(stream));
          await mailbox.stall;
          const recipients = envelope.rcptTo.map(({ address }) => address);
          mailbox.mails.push({ ...mail, recipients, link: mail.text.match(/^https?:\S+$/m)?.[0] });
          done();
        },
      });
      server.on('error', () => {});
      await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
    },
    stop: () => new Promise((resolve) => server.close(resolve)),

    to: (address, subject = /./) =>
      mailbox.mails.filter((mail) => mail.recipients.includes(address) && mail.subject.match(subject)),
    waitFor: (address, subject, count = 1) =>
      until(() => mailbox.to(address, subject)[count - 1], `a mail to ${address}: ${subject}`),
  };
  await mailbox.start();
  return mailbox;
}

export function tokenOf(link) {
  return new URL(link).hash.slice(1);
}
