/** Instants are ISO 8601 in UTC. */
export interface PrintTables {
  /** When the owner agreed to the printing of each part. Null is no. */
  printConsents: {
    profileId: string;
    detailsAt: string | null;
    photoAt: string | null;
    contactsAt: string | null;
  };
  booklets: {
    id: string;
    title: string;
    status: 'making' | 'ready' | 'failed';
    /** How many profiles it has, and how many of them are set so far. */
    total: number;
    done: number;
    /** How many files it is stored in. */
    parts: number;
    bytes: number;
    createdAt: string;
    /** The last sign of life from the process that makes it. */
    touchedAt: string;
    expiresAt: string;
  };
  bookletEntries: { bookletId: string; profileId: string };
}
