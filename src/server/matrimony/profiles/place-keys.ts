import { digestOf } from '../../platform/ids.ts';

const LONGEST_KEY = 8;

/** So that every wanted place fits in an index entry, whose size PostgreSQL limits. */
export function shortPlaceKey(key: string): string {
  return key.length > LONGEST_KEY ? digestOf(key).slice(0, LONGEST_KEY) : key;
}
