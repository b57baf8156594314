import { byConsent, type Consent } from '../../../shared/core/people/person.ts';
import type { Person } from './tables.ts';

// What two entries of one person become. A merge and its preview both ask here.

/** What each consent shows. Agreeing to show one number is not agreeing to show another. */
const shownBy: Partial<Record<Consent, keyof Person>> = {
  showsPhone: 'phone',
  showsAddress: 'householdId',
  showsBirthday: 'birthDate',
  showsOccupation: 'occupation',
  showsPhoto: 'photoId',
};

/**
 * The stricter answer wins. An entry that was never asked has given none, but nobody answers for a log-in,
 * and deleting an account was a no.
 */
function stricterConsents(entries: Person[], merged: Person, logIn: Person | undefined): Partial<Person> {
  const asked =
    logIn && !logIn.consentAt ? [] : entries.filter(({ consentAt, leftAt }) => consentAt ?? leftAt);
  function isGiven(consent: Consent): boolean {
    const shown = shownBy[consent];
    const isForThisValue = asked.some((one) => !shown || one[shown] === merged[shown]);
    return isForThisValue && asked.every((one) => one[consent]);
  }
  const answerer = logIn ?? asked[0];
  return {
    ...byConsent((consent) => (isGiven(consent) ? 1 : 0)),
    consentAt: answerer?.consentAt ?? null,
    vouchedById: answerer?.vouchedById ?? null,
  };
}

/** A whole date says more than its year alone. */
function fullerDate(kept: string | null, other: string | null): string | null {
  return other?.startsWith(kept ?? '') ? other : kept;
}

/** Someone who was entered again is no newer a member for it. */
function earlierDate(one: string | null, other: string | null): string | null {
  const [first = null, second = null] = [one, other].filter(Boolean).sort();
  return fullerDate(first, second);
}

/** `to` keeps what it has, and takes what it lacks. `logIn` is whichever of the two has an account in use. */
export function mergedPerson(from: Person, to: Person, logIn: Person | undefined): Person {
  const known = Object.fromEntries(Object.entries(to).filter(([, value]) => value !== null));
  const isAtHome = to.householdId !== null && (to.householdId !== from.householdId || to.statedToId !== null);
  const { statedRelation, statedToId } = isAtHome ? to : from;
  const merged: Person = {
    ...from,
    ...known,
    // What someone logs in with changes only in their account.
    ...(logIn && { accountId: logIn.accountId, name: logIn.name, phone: logIn.phone, email: logIn.email }),
    statedRelation,
    statedToId,
    birthDate: fullerDate(to.birthDate, from.birthDate),
    diedOn: fullerDate(to.diedOn, from.diedOn),
    joinedOn: earlierDate(to.joinedOn, from.joinedOn),
    paidUpTo: [from.paidUpTo ?? '', to.paidUpTo ?? ''].sort()[1] || null,
  };
  return { ...merged, ...stricterConsents([to, from], merged, logIn) };
}
