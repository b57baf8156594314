import { setImmediate } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import { links } from '../../../shared/core/accounts/feature.ts';
import type { Enrolment, Invitation } from '../../../shared/core/roll/contract.ts';
import { isLocalUrl } from '../../../shared/core/roll/roll.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import type { Config } from '../../config.ts';
import { batchesOf } from '../../platform/batches.ts';
import type { Db, Tables } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireNotClosed } from '../accounts/close-account.ts';
import { insertAccounts, updateAccount } from '../accounts/commands.ts';
import { markEmailConfirmed, queueConfirmation } from '../accounts/confirm-email.ts';
import { identityColumns } from '../accounts/create-account.ts';
import { endInvitations, invitationMail } from '../accounts/invitation-mail.ts';
import { findLink } from '../accounts/one-time-links.ts';
import { findAccountBy, readAccount, readAccountOfLink } from '../accounts/queries.ts';
import type { Account } from '../accounts/tables.ts';
import { readSettings, readToday } from '../association/queries.ts';
import { whatsAppUrl } from '../inbox/decision.ts';
import { addPeopleFor } from '../people/accounts.ts';
import { agreeToTerms } from '../terms/commands.ts';
import { formerValues, readFormerMembers } from './former-members.ts';
import { newEntry } from './members.ts';
import { spellingOf } from './names.ts';
import { usernameMaker, usernameStemOf } from './usernames.ts';

const MAILS_PER_WRITE = 100;

export function unjoined(db: Db): SelectQueryBuilder<Tables, 'accounts', object> {
  return db
    .selectFrom('accounts')
    .where('unjoinedSince', 'is not', null)
    .where('accounts.status', '!=', 'closed');
}

/** It ends the earlier ones, in case a slip was lost or a link sent to the wrong person. */
export async function invite(tx: Transaction, config: Config, admin: Actor, id: string): Promise<Invitation> {
  const account = await readAccount(tx.db, id);
  requireNotClosed(account);
  if (!account.unjoinedSince) throw new Problem(409, 'alreadyJoined', { name: account.name });
  await endInvitations(tx, id);
  const mail = await invitationMail(tx, account);
  await tx.queueMail({ ...mail, priority: 'normal' });
  await tx.log(admin, 'roll.invited', account);
  return {
    accountId: id,
    link: config.publicUrl + mail.path,
    whatsAppUrl: whatsAppUrl(mail, await readSettings(tx.db), config.publicUrl),
    isMailed: !!config.smtpUrl && !!account.rollEmail,
    isLocal: isLocalUrl(config.publicUrl),
  };
}

/** Gives the address of a WhatsApp message with a new link. It is not mailed, and the earlier ones go on working. */
export async function anotherInvitation(
  tx: Transaction,
  config: Config,
  admin: Actor,
  account: Account,
): Promise<string> {
  await tx.log(admin, 'roll.invited', account);
  return whatsAppUrl(await invitationMail(tx, account), await readSettings(tx.db), config.publicUrl);
}

export async function freeUsername(db: Db, name: string): Promise<string> {
  // A long name gives up its last letters to its number.
  const similar = await db
    .selectFrom('accounts')
    .select('username')
    .where('username', 'like', `${usernameStemOf(name).slice(0, 8)}%`)
    .execute();
  return usernameMaker(similar.map((account) => account.username))(name);
}

export async function enrol(
  tx: Transaction,
  admin: Actor,
  { name, phone, email, admit }: Enrolment,
): Promise<string> {
  const members = tx.db.selectFrom('accounts').select('name').where('status', '=', 'member');
  const onThisPhone = await members.where('phone', '=', phone).execute();
  if (onThisPhone.some((member) => spellingOf(member.name) === spellingOf(name)))
    throw new Problem(409, 'alreadyEnrolled', { name });
  if (email && (await members.where((eb) => eb.or({ email, rollEmail: email })).executeTakeFirst())) {
    throw invalid([{ field: 'email', code: 'emailOfAnother' }]);
  }
  const former = (await readFormerMembers(tx.db)).find({ name, email, phones: [phone] });
  if (former && !admit) throw new Problem(409, 'formerMember', formerValues(former));
  const username = await freeUsername(tx.db, name);
  const joined = await readToday(tx.db);
  const entry = newEntry({ name, phone, email: email || null, joined }, username, tx.now, null);
  await insertAccounts(tx, [entry]);
  await addPeopleFor(tx, [entry]);
  await tx.log(admin, 'roll.enrolled', entry);
  if (former) await tx.log(admin, 'roll.admitted', entry);
  tx.markStale('accounts');
  return entry.id;
}

/**
 * Those with an address to whom no invitation that still works was sent or is on its way.
 * An account's links all end together, so a mail's own link works if one that is no younger than the mail does.
 * A sent mail counts only if it was queued after `since`.
 */
async function unreached(db: Db, ids: string[], since = ''): Promise<Account[]> {
  const mailed = await db
    .selectFrom('mails')
    .innerJoin('oneTimeLinks', 'oneTimeLinks.accountId', 'mails.accountId')
    .select(['mails.accountId', 'recipient', 'status', 'mails.createdAt', 'expiresAt', 'purpose'])
    .where('mails.accountId', 'in', ids)
    .where('code', '=', 'invitation')
    .execute();
  const working = mailed.filter(
    ({ status, purpose, createdAt, expiresAt }) =>
      (status === 'waiting' || (status === 'sent' && createdAt > since)) &&
      purpose === 'invitation' &&
      expiresAt > fromNow(0) &&
      Date.parse(expiresAt) - links.invitation.lifetime <= Date.parse(createdAt),
  );
  const accounts = await withEmail(db).selectAll().where('id', 'in', ids).execute();
  return accounts.filter(
    ({ id, rollEmail }) => !working.some((mail) => mail.accountId === id && mail.recipient === rollEmail),
  );
}

function withEmail(db: Db): ReturnType<typeof unjoined> {
  return unjoined(db).where('rollEmail', 'is not', null);
}

/**
 * In several writes, so that other requests go on. A second press, or one after a crash, mails nobody twice.
 * Those who were mailed over a day ago are reminded after the unreached, unless `onlyUnreached` is set.
 */
export async function mailEveryone(
  { db, write, config }: Services,
  admin: Actor,
  onlyUnreached = false,
): Promise<number> {
  if (!config.smtpUrl) throw new Problem(409, 'mailNotSet');
  const everyone = (await withEmail(db).select('id').execute()).map(({ id }) => id);
  async function batchesDue(since: string, skipped: string[]): Promise<string[][]> {
    const [ids, isSkipped] = [[] as string[], new Set(skipped)];
    for (const batch of batchesOf(everyone, MAILS_PER_WRITE)) {
      ids.push(...(await unreached(db, batch, since)).map(({ id }) => id).filter((id) => !isSkipped.has(id)));
      await setImmediate();
    }
    return batchesOf(ids, MAILS_PER_WRITE);
  }
  const since = onlyUnreached ? '' : fromNow(-DAY);
  const first = await batchesDue('', []);
  const batches = onlyUnreached ? first : [...first, ...(await batchesDue(since, first.flat()))];
  const ids = batches.flat();
  for (const [index, batch] of batches.entries()) {
    await write(async (tx) => {
      if (index === 0) await tx.log(admin, 'roll.invitationsMailed', null, { count: ids.length });
      for (const account of await unreached(tx.db, batch, since)) {
        await tx.queueMail(await invitationMail(tx, account, { onlyByMail: true }));
      }
    });
    await setImmediate();
  }
  return ids.length;
}

interface Joining {
  username: string | undefined;
  passwordHash: string;
  ip: string;
  language: Language | undefined;
}

export async function joinByInvitation(
  tx: Transaction,
  token: string,
  { username: chosen, ...joining }: Joining,
): Promise<Account> {
  const invited = await readAccountOfLink(tx.db, 'invitation', token);
  const username = chosen ?? invited.username;
  if (username !== invited.username && (await findAccountBy(tx.db, 'username', username)))
    throw new Problem(409, 'validation', undefined, [{ field: 'username', code: 'usernameTaken' }]);
  // Someone may have registered with the address meanwhile.
  const isFree = invited.rollEmail && !(await findAccountBy(tx.db, 'email', invited.rollEmail));
  const account = await updateAccount(tx, invited.id, {
    ...identityColumns({ ...invited, username, email: isFree ? invited.rollEmail : null }),
    ...joining,
    rollEmail: null,
    unjoinedSince: null,
    approvedAt: tx.now,
  });
  const link = await findLink(tx.db, 'invitation', token);
  if (account.email && link?.mailedTo === account.email) await markEmailConfirmed(tx, account);
  else await queueConfirmation(tx, account);
  await endInvitations(tx, account.id);
  await agreeToTerms(tx, account.id);
  await tx.log(account, 'roll.joined', account);
  tx.markStale('accounts', account.id);
  return account;
}
