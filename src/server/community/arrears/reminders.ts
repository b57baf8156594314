import { setImmediate } from 'node:timers/promises';
import type { ReminderCounts } from '../../../shared/community/arrears/contract.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { isLatest, type Rule } from '../../core/inbox/rules.ts';
import { batchesOf } from '../../platform/batches.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Recipient } from '../../platform/mail/mail.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor } from '../../platform/transaction.ts';
import { readStandings } from '../dues/standing.ts';
import { sumOwed } from './arrears.ts';
import { type Family, noteReminded, readFamilies, reminderOf } from './families.ts';

const REST_DAYS = 7;
const FAMILIES_PER_WRITE = 100;

type Outcome = 'byMail' | 'onHomeOnly' | 'unreached' | 'claimed' | 'reminded';
type Planned = { family: Family; outcome: Outcome; to?: Recipient };

/** Best is someone who gets the mail and can log in to pay. */
function recipientIn({ adults }: Family, sendsMail: boolean): Recipient | undefined {
  const mailed = adults.find(({ email }) => email) ?? adults.find(({ rollEmail }) => rollEmail);
  const adult =
    (sendsMail && mailed) || adults.find(({ accountId, unjoinedSince }) => accountId && !unjoinedSince);
  if (!adult?.accountId) return undefined;
  const { accountId, name, phone, language, email, rollEmail } = adult;
  return {
    id: accountId,
    name,
    phone: phone ?? '',
    language,
    email: sendsMail ? (email ?? rollEmail) : null,
  };
}

function planFor(family: Family, sendsMail: boolean): Planned {
  if (family.isClaimed) return { family, outcome: 'claimed' };
  if ((family.mailedAt ?? '') > fromNow(-REST_DAYS * DAY)) return { family, outcome: 'reminded' };
  const to = recipientIn(family, sendsMail);
  if (!to) return { family, outcome: 'unreached' };
  return { family, to, outcome: to.email ? 'byMail' : 'onHomeOnly' };
}

async function readPlan({ db, config }: Services): Promise<Planned[]> {
  return (await readFamilies(db)).map((family) => planFor(family, !!config.smtpUrl));
}

export async function countReminders(services: Services): Promise<ReminderCounts> {
  const counts = { byMail: 0, onHomeOnly: 0, unreached: 0, claimed: 0, reminded: 0, withoutPhone: 0 };
  for (const { family, outcome } of await readPlan(services)) {
    counts[outcome]++;
    if (!family.isClaimed && !family.adults.some(({ phone }) => phone)) counts.withoutPhone++;
  }
  return { ...counts, sendsMail: !!services.config.smtpUrl, restDays: REST_DAYS };
}

async function wasRemindedMeanwhile(db: Db, { debts, mailedAt = '' }: Family): Promise<boolean> {
  const reminder = await findRow(db, 'duesReminders', { personId: debts[0]?.personId ?? '' });
  return (reminder?.mailedAt ?? '') > mailedAt;
}

/** In several writes, so that other requests go on. A second press, or one after a crash, reminds nobody twice. */
export async function sendReminders(services: Services, admin: Actor): Promise<number> {
  const due = (await readPlan(services)).flatMap(({ family, to }) => (to ? [{ family, to }] : []));
  let count = 0;
  for (const batch of batchesOf(due, FAMILIES_PER_WRITE)) {
    count += await services.write(async (tx) => {
      let sent = 0;
      for (const { family, to } of batch) {
        if (await wasRemindedMeanwhile(tx.db, family)) continue;
        await tx.notify({ ...reminderOf(family), to });
        await noteReminded(tx, family, 'mailedAt');
        sent++;
      }
      if (count === 0 && sent > 0) await tx.log(admin, 'arrears.reminded', null, { count: due.length });
      return sent;
    });
    await setImmediate();
  }
  return count;
}

/** A reminder goes once its amount is no longer what is owed, and while a claim waits. */
export const whileOwed: Rule = async (db, message) => {
  const person = await findRow(db, 'people', { accountId: message.accountId });
  if (!person || !(await readSettings(db)).hasDues) return false;
  const standings = await readStandings(db, await readToday(db), { personIds: [person.id] });
  return (
    formatRupees(sumOwed(standings)) === message.values.amount &&
    !standings.some(({ isClaimed }) => isClaimed) &&
    isLatest(db, message, ['duesReminder'])
  );
};
