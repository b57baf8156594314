export const replyStatuses = ['going', 'waiting', 'notComing'] as const;
export type ReplyStatus = (typeof replyStatuses)[number];

export const MOST_HEADS = 50;

export const headKinds = ['adults', 'children', 'guests'] as const;

export interface Heads {
  adults: number;
  children: number;
  guests: number;
}

/** For each head. */
export interface Fees {
  adultFeePaise: number;
  childFeePaise: number;
  guestFeePaise: number;
}

export const NOBODY: Heads = { adults: 0, children: 0, guests: 0 };

export function headsOf({ adults, children, guests }: Heads): number {
  return adults + children + guests;
}

export function feeOf({ adults, children, guests }: Heads, fees: Fees): number {
  return adults * fees.adultFeePaise + children * fees.childFeePaise + guests * fees.guestFeePaise;
}
