/** ISO 8601 in UTC, which sorts as text. */
export type Instant = string;
export type Json = string;
