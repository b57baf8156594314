import type { Owed } from '../../../shared/core/payments/owed.ts';
import type { Address } from '../../platform/navigation.ts';

/** Also the name of its amount's field, in which a dot would mean something. */
export function keyOf({ purpose, subject }: Pick<Owed, 'purpose' | 'subject'>): string {
  return `${purpose}_${subject}`.replace(/\W/g, '_');
}

/** Opens Pay with only these ticked, for a button that names their amount. */
export function payAddress(purpose: string, subjects: string[]): Address {
  return `/pay?${subjects.map((subject) => `tick=${keyOf({ purpose, subject })}`).join('&')}`;
}

export function isPayableHere({ path, isClaimed }: Owed): boolean {
  return !path && !isClaimed;
}

function areRivals(one: Owed, other: Owed): boolean {
  return one.group !== null && one.group === other.group;
}

/** What is ticked to begin with. Of a group, that is the first. */
export function dueAmong(items: Owed[]): Owed[] {
  const due = items.filter((item) => item.isDue && isPayableHere(item));
  return due.filter((item, place) => !due.slice(0, place).some((earlier) => areRivals(earlier, item)));
}

export function toggle(ticked: Owed[], item: Owed): Owed[] {
  if (ticked.includes(item)) return ticked.filter((other) => other !== item);
  return [...ticked.filter((other) => !areRivals(other, item)), item];
}
