import type { Db } from './db/tables.ts';
import type { Actor, Transaction } from './transaction.ts';

export interface DemoLogIn {
  username: string;
  name: string;
  /** Its place in the printed list, and the end of its phone number. */
  serial: number;
  /** Printed beside it, in English like all of the command line. */
  description: string | ((db: Db) => Promise<string>);
}

/** A feature's part of the invented association that `aangan demo` serves. */
export interface Demo {
  name: string;
  /** The names of the parts whose data this one needs. */
  after?: string[];
  /** The association is set up with the settings of all parts. */
  settings?: object;
  /** Accounts that `fill` makes. They get the demo's password. */
  logIns?: readonly DemoLogIn[];
  /** All parts share one write. `size` is how many people the operator asked for. */
  fill(tx: Transaction, context: { admin: Actor; size: number }): Promise<unknown>;
  /** Runs after every `fill`, for what follows from parts that this one cannot name. */
  finish?(tx: Transaction, context: { admin: Actor }): Promise<unknown>;
  /** The screen on which an admin would approve something that waits. */
  approvalPath?(db: Db): Promise<string | undefined>;
}

/** Nobody's mobile number, since India's begin with 6 to 9. */
export function inventPhone(serial: number): string {
  return `+915550${String(serial % 1_000_000).padStart(6, '0')}`;
}
