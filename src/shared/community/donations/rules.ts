export const DONATION = 'donation';

/** Stands for a fund's id. It has no row, so it needs no setting up. */
export const GENERAL_FUND = 'general';

/** The law bars this much cash from one person, in a day or for one event. */
export const BARRED_CASH_PAISE = 20_000_000;

/** More cash than this is lawful, but gives the donor no deduction. */
export const DEDUCTIBLE_CASH_PAISE = 200_000;

/** Aadhaar is left out on purpose. */
export const idKinds = [
  'pan',
  'passport',
  'voterCard',
  'drivingLicence',
  'rationCard',
  'foreignTax',
] as const;

/** What the auditor wants totalled apart. */
export const donationMarks = ['unknown', 'corpus', 'foreign', 'flaggedCash'] as const;
export type DonationMark = (typeof donationMarks)[number];
