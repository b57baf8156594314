import { z } from 'zod';

export const MANIFEST = 'manifest.json';

/** The layout of the archive. The schema of its rows is told apart, by the migrations. */
export const FORMAT = 1;

/** Sign-ins, one-time links, mail, booklets, the state of this one installation, and what triggers fill again. */
export const LEFT_OUT = [
  'directory',
  'sessions',
  'oneTimeLinks',
  'mails',
  'throttles',
  'jobs',
  'backups',
  'looseFiles',
  'booklets',
  'bookletEntries',
  'migrations',
];

export const manifestSchema = z.object({
  product: z.literal('aangan'),
  format: z.int(),
  version: z.string(),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface Progress {
  files: number;
  rows: number;
}
