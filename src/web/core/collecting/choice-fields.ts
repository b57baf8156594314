import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { rupeesToType } from '../../../shared/platform/display.ts';
import { paiseOf } from '../../../shared/platform/text.ts';
import type { Output } from '../../platform/api.ts';
import { apiQuery } from '../../platform/queries.ts';

export interface TypedChoice {
  purpose: string;
  subject: string;
  /** In rupees, as typed. */
  amountPaise: string;
  details: Record<string, unknown>;
}

/** What `ChosenPayer` and `Chooser` keep in their form. Only what is ticked is in `choices`, so errors find their rows. */
export const blankChoices = {
  payerName: '',
  payerPhone: '',
  choices: [] as TypedChoice[],
  acceptOther: false,
};
export type ChoiceFields = typeof blankChoices;

export interface Wanted {
  purpose: string;
  subject?: string | undefined;
}

/** It holds still while a form is open, so that a request whose answer was lost is sent again as it was. */
export function useOwed(personId: string): UseQueryResult<Output<'GET /api/admin/owed'>> {
  const query = apiQuery('GET /api/admin/owed', { query: { personId } });
  return useQuery({ ...query, staleTime: Number.POSITIVE_INFINITY, gcTime: 0 });
}

export function isSame(one: Wanted, other: Wanted): boolean {
  return one.purpose === other.purpose && one.subject === other.subject;
}

/** Each list is one thing, or the alternatives of a group. */
export function alternativesOf(items: Owed[]): Owed[][] {
  const groups = new Map<string, Owed[]>();
  for (const item of items) {
    const key = JSON.stringify([item.purpose, item.group ?? [item.subject]]);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

export function choiceOf({ purpose, subject, amountPaise }: Owed, otherwisePaise?: number): TypedChoice {
  const paise = amountPaise ?? otherwisePaise;
  return { purpose, subject, amountPaise: paise ? rupeesToType(paise) : '', details: {} };
}

/** What is due and not yet claimed, unless something else is wanted. A purpose with one thing to pay needs no subject. */
export function tickedAtFirst(items: Owed[], wanted?: Wanted): Owed[] {
  if (wanted?.subject) return items.filter((item) => isSame(item, wanted));
  const offered = items.filter(({ purpose }) => !wanted || purpose === wanted.purpose);
  if (wanted && offered.length === 1) return offered;
  return alternativesOf(offered)
    .filter((group) => !group.some(({ isClaimed }) => isClaimed))
    .flatMap((group) => group.find(({ isDue }) => isDue) ?? []);
}

export function totalOf(choices: ChoiceFields['choices']): number {
  return choices.reduce((sum, { amountPaise }) => sum + (paiseOf(amountPaise) ?? 0), 0);
}
