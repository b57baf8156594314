import type { Command } from 'commander';
import type { Messages } from '../../shared/platform/catalogues.ts';
import type { Overview } from '../../shared/platform/overview.ts';
import type { Permission } from '../../shared/platform/permissions.ts';
import type { Migration } from './db/migrate.ts';
import type { Instant, Row, Tables } from './db/tables.ts';
import type { Demo } from './demo.ts';
import type { StoredFiles } from './files/in-use.ts';
import type { Auth, Caller } from './http/caller.ts';
import type { Route } from './http/router.ts';
import type { Job } from './jobs.ts';
import type { Services } from './services.ts';
import type { Transaction } from './transaction.ts';
import type { Worker } from './workers.ts';

/**
 * What a feature declares to the server. A feature that must reach those above it adds a handler to this interface,
 * in its handlers.ts, and calls it on each of `tx.features`.
 */
export interface Feature {
  /** Only this feature writes them. */
  tables: (keyof Tables)[];
  /** Those of its tables that a backup leaves out. */
  notBackedUp?: (keyof Tables)[];
  files?: StoredFiles[];
  /** By a name such as `002-accounts`. Those of all features run in the order of their names. */
  migrations?: Record<string, Migration>;
  routes?(route: Route, services: Services): void;
  jobs?: Job[];
  worker?: Worker;
  /** `tx.notify` told someone something. `path` is where its mail leads. */
  onNotified?(tx: Transaction, notice: Row<'notices'>, path: string): Promise<unknown>;
  /** Declared by the one feature that keeps the accounts. */
  auth?: Auth;
  /** Hourly, deletes what has expired or is older than `cutOff`, the start of the retention period. See `deleteBefore`. */
  purge?(services: Services, cutOff: Instant): Promise<unknown>;
  /** Its part of the overview, for those who hold the permission. */
  waiting?: {
    permission: Permission;
    /** Gives its `overviewFields`, and in `toDo` what waits for the caller to decide. */
    count(services: Services, caller: Caller): Promise<Partial<Overview> & { toDo?: ToDo[] }>;
  };
  /** What a new association should do for this feature. */
  checklist?: ChecklistStep[];
  demo?: Demo;
  /** Adds its own command under `aangan import`. */
  importCommand?(parent: Command, commandLine: CommandLine): void;
}

/** What the command line lends to a feature's command. */
export interface CommandLine {
  readTableFile(path: string): Promise<Buffer>;
  withInstallation(work: (services: Services) => Promise<void>): Promise<void>;
}

/** A row of what waits, worded by the message `overview.waits.<name>`. */
export interface ToDo {
  name: keyof Messages['overview']['waits'];
  count: number;
  /** The screen that lists just these. */
  path: string;
}

/** Worded by the messages under `overview.steps.<name>`. */
export interface ChecklistStep {
  name: keyof Messages['overview']['steps'];
  order: number;
  /** Only those who hold it see the step. */
  permission: Permission;
  /** The screen on which it is done. */
  path: string;
  /** Leaves the step out where it cannot be done. */
  applies?(services: Services): boolean | Promise<boolean>;
  isDone(services: Services, caller: Caller): Promise<boolean>;
}
