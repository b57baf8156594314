import { Problem } from './http/problem.ts';
import { digestOf } from './ids.ts';

/** A digest of the fields that one form edits. It needs no column, and changes to other fields leave it alone. */
export function versionOf(fields: object): string {
  const entries = Object.entries(fields).sort(([one], [other]) => (one < other ? -1 : 1));
  return digestOf(JSON.stringify(entries)).slice(0, 16);
}

/** Refuses an edit that began from an older version. A request that names no version is taken as it is. */
export function requireVersion(beganFrom: string | number | undefined, current: string | number): void {
  if (beganFrom !== undefined && beganFrom !== current) throw new Problem(409, 'editConflict');
}
