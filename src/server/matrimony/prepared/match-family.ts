import { profileLimits } from '../../../shared/matrimony/profiles/limits.ts';
import {
  type Answers,
  NOT_APPLICABLE,
  NOT_KNOWN,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { parsePhone } from '../../../shared/platform/phone.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import { fold, oneLine } from '../../../shared/platform/text.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { formerValues, readFormerMembers } from '../../core/roll/former-members.ts';
import { isLikelySame } from '../../core/roll/names.ts';
import { nameWithoutTitles } from '../../core/roll/usernames.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';

interface Contact {
  /** Whose contact it is, if that is known. Otherwise the answers tell. */
  name?: string | null | undefined;
  phone?: string | null | undefined;
  email?: string | null | undefined;
}

export type Family = Contact | { accountId: string };

/** An account that exists, or one that would be made. An absent phone is empty. */
export type FamilyAccount = Pick<Account, 'id' | 'name' | 'phone' | 'email' | 'status'> & { isNew: boolean };

/** The code is an error's, worded with the values. */
export interface Refusal {
  code: `family${'ContactMissing' | 'NameMissing' | 'Unclear' | 'Former' | 'Closed' | 'Incoming' | 'Suspended' | 'Full'}`;
  values: Values;
}

export type FamilyMatch = { account: FamilyAccount } | { refusal: Refusal };

const refuse = (code: Refusal['code'], values: Values = {}): FamilyMatch => ({ refusal: { code, values } });

export function nameIn(answer: string | null | undefined): string {
  const name = oneLine(answer ?? '').slice(0, limits.shortText);
  return name === NOT_KNOWN || name === NOT_APPLICABLE ? '' : name.toWellFormed();
}

/** The father, or else the mother, unless the name says that they have died. */
export function livingParentIn({ fathersName, mothersName }: Answers): string | undefined {
  const isLate = /^\(?(late\b|(swa?|kai|कै|स्व|સ્વ)[.\s]|स्वर्गीय|कैलासवासी|સ્વર્ગસ્થ)/i;
  return [fathersName, mothersName].map(nameIn).find((name) => name && !isLate.test(name));
}

export function isSamePerson(one: string, other: string): boolean {
  const [first = '', second = ''] = [one, other].map(nameWithoutTitles);
  return first !== '' && second !== '' && isLikelySame(first, second);
}

function nameForAccount(answers: Answers, phone: string): string {
  const fathersPhones = [answers.fathersPhone, answers.fathersMobile].map((text) => parsePhone(text ?? ''));
  const isParents = answers.managedBy === 'parent' || fathersPhones.includes(phone);
  return (isParents && livingParentIn(answers)) || nameIn(answers.name);
}

async function accountsWith(db: Db, phone: string, email: string | null): Promise<FamilyAccount[]> {
  const accounts = await db
    .selectFrom('accounts')
    .select(['id', 'name', 'phone', 'email', 'status'])
    .where((eb) =>
      eb.or([eb('phone', '=', phone || null), eb('email', '=', email), eb('rollEmail', '=', email)]),
    )
    .orderBy('searchKey')
    .execute();
  return accounts.map((account) => ({ ...account, isNew: false }));
}

/** The first list of names that fits anyone decides, and must fit only one. */
function settle(accounts: FamilyAccount[], nameLists: string[][]): FamilyAccount | undefined {
  const fitting = nameLists
    .map((names) => accounts.filter((account) => names.some((name) => isSamePerson(name, account.name))))
    .find((found) => found.length > 0);
  return fitting?.length === 1 ? fitting[0] : undefined;
}

/**
 * Finds the account for one biodata after another, and writes nothing. It remembers what it has answered, so
 * a dry run puts two children of one parent on one new account, and counts them against the limit.
 */
export async function familyMatcher(
  db: Db,
): Promise<(family: Family, answers: Answers) => Promise<FamilyMatch>> {
  const formerMembers = await readFormerMembers(db);
  const planned: FamilyAccount[] = [];
  const added = new Map<string, number>();

  async function accept(account: FamilyAccount): Promise<FamilyMatch> {
    const { id, name, status } = account;
    if (status !== 'member') return refuse(status === 'closed' ? 'familyClosed' : 'familyIncoming', { name });
    const profiles = await listRows(db, 'profiles', { accountId: id });
    if (profiles.some(({ review }) => review === 'suspended')) return refuse('familySuspended', { name });
    const count = (added.get(id) ?? 0) + 1;
    const limit = profileLimits.profilesPerAccount;
    if (profiles.filter(({ review }) => review !== 'deleted').length + count > limit)
      return refuse('familyFull', { name, limit });
    added.set(id, count);
    return { account };
  }

  return async (family, answers) => {
    if ('accountId' in family) return accept({ ...(await readAccount(db, family.accountId)), isNew: false });
    const phone = parsePhone(family.phone ?? '') ?? '';
    const email = fold(family.email ?? '') || null;
    if (!phone && !email) return refuse('familyContactMissing');

    const found = [
      ...(await accountsWith(db, phone, email)),
      ...planned.filter((one) => (phone && one.phone === phone) || (email && one.email === email)),
    ];
    // A widow often keeps her husband's phone.
    const living = found.filter(({ status }) => status !== 'closed');
    const given = nameIn(family.name);
    const parents = [answers.fathersName, answers.mothersName].map(nameIn);
    if (living.length > 1) {
      const account = settle(living, [[given], parents]);
      const names = living.map(({ name }) => name).join(', ');
      return account ? accept(account) : refuse('familyUnclear', { names });
    }
    const only = living[0] ?? found[0];
    if (only) return accept(only);

    const name = given || nameForAccount(answers, phone);
    if (!name) return refuse('familyNameMissing');
    const former = [name, ...parents, nameIn(answers.name)]
      .map((one) => one && formerMembers.find({ name: one, email, phones: phone ? [phone] : [] }))
      .find(Boolean);
    if (former) return refuse('familyFormer', formerValues(former));
    const account = {
      id: `new ${planned.length}`,
      name,
      phone,
      email,
      status: 'member',
      isNew: true,
    } as const;
    planned.push(account);
    return accept(account);
  };
}
