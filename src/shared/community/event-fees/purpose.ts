/** Stored with each payment of an event's fee. */
export const EVENT_FEE = 'event';
