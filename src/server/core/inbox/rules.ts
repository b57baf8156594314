import type { SelectQueryBuilder } from 'kysely';
import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import type { Db, Mentions, Row, Tables } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';

/** A notice, or a mail that is not sent yet. */
export interface StoredMessage
  extends Pick<Row<'notices'>, 'accountId' | keyof Mentions | 'code' | 'createdAt'> {
  table: 'notices' | 'mails';
  values: Values;
  /** Where a mail's button leads. */
  path: string | null;
  /** Whether it is a mail on its first try, within seconds of its cause. */
  isPrompt: boolean;
}

/** Whether what a message asks for, or says, is still so. */
export type Rule = (db: Db, message: StoredMessage) => Promise<boolean>;
/** A rule that asks other features. */
export type RuleWithFeatures = (
  db: Db,
  message: StoredMessage,
  features: readonly Feature[],
) => Promise<boolean>;
/** A mail that records something which happened stays true, and needs no rule. */
export type Rules = Partial<Record<MailCode, RuleWithFeatures>>;

/** A prompt mail goes whatever followed, so that the speed of the next act does not decide whether people hear of this one. */
export function promptOr(rule: Rule): Rule {
  return async (db, message) => message.isPrompt || rule(db, message);
}

export function laterMessages(
  db: Db,
  { table, accountId, createdAt }: StoredMessage,
  codes: MailCode[],
): SelectQueryBuilder<Tables, StoredMessage['table'], { id: string }> {
  return db
    .selectFrom(table)
    .select('id')
    .where('accountId', '=', accountId)
    .where('code', 'in', codes)
    .where('createdAt', '>', createdAt);
}

/** Whether no later message has one of these codes. It keeps one from returning when its state recurs. */
export async function isLatest(db: Db, message: StoredMessage, codes: MailCode[]): Promise<boolean> {
  return !(await laterMessages(db, message, codes).executeTakeFirst());
}
