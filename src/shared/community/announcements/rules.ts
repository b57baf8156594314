export const kinds = ['general', 'meeting', 'condolence', 'congratulation', 'appeal'] as const;
export type Kind = (typeof kinds)[number];

export const statuses = ['waiting', 'published', 'declined', 'withdrawn'] as const;
export type Status = (typeof statuses)[number];

export const MOST_RITES = 6;
export const PDF_MEGABYTES = 5;
/** How long after the last rite a condolence keeps the family's address and phone. */
export const CONTACT_DAYS = 30;
