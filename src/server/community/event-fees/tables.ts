declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** The part of a payment that is no longer due. `reckonRefunds` keeps it, so that the overview reads only these. */
    feeRefunds: {
      paymentId: string;
      refundablePaise: number;
      /** What the treasurer has settled as not to be refunded. */
      keptPaise: number;
    };
  }
}

export {};
