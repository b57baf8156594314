/** What is printed for a meet, in the order in which it is needed. */
export const meetPdfKinds = ['booklet', 'supplement', 'badges', 'lateBadges', 'hostSheet'] as const;

export type MeetPdfKind = (typeof meetPdfKinds)[number];
