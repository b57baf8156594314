declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** A digest of the time and place of which a reply's people were reminded. It goes when the event has ended. */
    eventReminders: { replyId: string; occasion: string };
  }
}

export {};
