import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';

/** One batch of a broadcast: its readers, whatever they have chosen, each with the values in their language. */
export interface Delivery {
  topic: string;
  code: MailCode;
  path: string;
  valuesByAccount: Map<string, Values>;
}

declare module '../../platform/feature.ts' {
  interface Feature {
    /** Values that are read as each mail or push is sent. They follow an edit, and leave no copy in the queue. */
    freshValues?: Partial<
      Record<MailCode, (db: Db, stored: Values, translator: Translator) => Promise<Values>>
    >;
    /** For a channel other than mail. */
    onBroadcast?(tx: Transaction, delivery: Delivery): Promise<unknown>;
  }
}
