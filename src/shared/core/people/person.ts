import { lastBirthDateFor } from '../../platform/dates.ts';

export const genders = ['Male', 'Female'] as const;
export type Gender = (typeof genders)[number];

export const ADULT_AGE = 18;

/** What a listed person chooses, one by one, to show to all members. */
export const listingChoices = [
  'showsPhone',
  'showsAddress',
  'showsBirthday',
  'showsOccupation',
  'showsPhoto',
] as const;

/** Every consent. Each is off until it is given. */
export const consents = ['isListed', 'isInPrint', ...listingChoices] as const;
export type Consent = (typeof consents)[number];

export function byConsent<Value>(pick: (consent: Consent) => Value): Record<Consent, Value> {
  return Object.fromEntries(consents.map((consent) => [consent, pick(consent)])) as Record<Consent, Value>;
}

export const registerFieldKinds = ['text', 'date', 'choice'] as const;
export type RegisterFieldKind = (typeof registerFieldKinds)[number];

/** A year alone counts from its last day. With no birth date, a child is someone for whom a parent consented. */
export function isChildOn(
  today: string,
  { birthDate, guardianConsentAt }: { birthDate: string | null; guardianConsentAt?: string | null },
): boolean {
  if (!birthDate) return !!guardianConsentAt;
  return `${birthDate}-12-31`.slice(0, 10) > lastBirthDateFor(ADULT_AGE, today);
}

/** What one of the committee's own fields is called in a form, an error and an address. */
export function fieldKey(id: string): `field_${string}` {
  return `field_${id}`;
}

/** Null for a year alone, which the register takes but an account or a profile does not. */
export function wholeDate(date: string | null | undefined): string | null {
  return date?.length === 10 ? date : null;
}
