/** The eight parts of guna milan, in the order of their worth: from 1 point to 8. */
export const kootas = ['varna', 'vashya', 'tara', 'yoni', 'grahaMaitri', 'gana', 'bhakoot', 'nadi'] as const;

export type Koota = (typeof kootas)[number];
