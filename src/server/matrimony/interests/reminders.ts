import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { findAssociation } from '../../core/association/queries.ts';
import { updateRows } from '../../platform/db/rows.ts';
import { inSlices } from '../../platform/db/slices.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { notifyManagers } from '../profiles/partner.ts';
import { readProfile } from '../profiles/queries.ts';

const NOTICE = 3 * DAY;
const INTERESTS_PER_WRITE = 50;

async function remindSome(tx: Transaction): Promise<boolean> {
  const lapsing = await tx.db
    .selectFrom('interests')
    .select(['id', 'fromId', 'toId'])
    .where('status', '=', 'pending')
    .where('heldSince', 'is', null)
    .where('remindedAt', 'is', null)
    .where((eb) => eb.between('lapsesAt', tx.now, fromNow(NOTICE)))
    .limit(INTERESTS_PER_WRITE)
    .execute();
  for (const { id, fromId, toId } of lapsing) {
    const [sender, receiver] = [await readProfile(tx.db, fromId), await readProfile(tx.db, toId)];
    await notifyManagers(tx, receiver, {
      aboutAccountId: sender.accountId,
      profileId: toId,
      code: 'interestLapsing',
      values: { candidate: receiver.name ?? '', number: String(sender.number) },
      path: `/matrimony/interests?list=received&as=${toId}`,
    });
    await updateRows(tx.db, 'interests', { id }, { remindedAt: tx.now });
  }
  return lapsing.length === INTERESTS_PER_WRITE;
}

/** Only with push on. Without it, the reminder would be one more mail to someone who did not read the first. */
export const lapseReminderJob: Job = {
  name: 'interest reminders',
  every: HOUR,
  async run({ db, write }) {
    if ((await findAssociation(db))?.settings.hasPush) await inSlices(() => write(remindSome));
  },
};
