import type { Services } from '../../platform/services.ts';
import { isMailStillTrue } from '../inbox/still-true.ts';

/** A queue can hold a whole roll's invitations. The sender checks the rest as they come due. */
const MOST_CHECKED = 50;

/** Before the queue is shown or counted, so that no admin is asked to retry a mail that is no longer true. */
export async function dropOutdatedMails(services: Services): Promise<void> {
  const { db, writeEventually } = services;
  const ids: string[] = [];
  for (const status of ['waiting', 'failed'] as const) {
    const unsent = await db
      .selectFrom('mails')
      .selectAll()
      .where('status', '=', status)
      .orderBy('priority')
      .orderBy('nextAttemptAt')
      .limit(MOST_CHECKED)
      .execute();
    for (const mail of unsent) if (!(await isMailStillTrue(services, mail))) ids.push(mail.id);
  }
  if (ids.length === 0) return;
  await writeEventually(async (tx) => {
    await tx.db.deleteFrom('mails').where('id', 'in', ids).where('status', '!=', 'sent').execute();
    tx.markStale('mails');
  });
}
