import { type AliasedExpression, type Nullable, type SelectQueryBuilder, sql } from 'kysely';
import type { QueueState } from '../../../shared/core/send-next/queue.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Account } from '../accounts/tables.ts';

export interface Due {
  id: string;
  name: string;
  phone: string;
  /** The lowest go first. */
  rank: number;
}

export type Prepared = Pick<NonNullable<QueueState['current']>, 'whatsAppUrl' | 'notes'>;

/** Messages that volunteers send from their own WhatsApp, one person after another. */
export interface SendQueue {
  /** Stored with its progress, so it never changes. */
  name: string;
  /** The people who should get the message, whether or not they have had their turn. */
  due(db: Db, today: string): AliasedExpression<Due, 'due'>;
  /** Called each time that a person comes on a volunteer's screen. The notes are in the volunteer's language. */
  prepare(tx: Transaction, volunteer: Account, personId: string): Promise<Prepared>;
  /** Called the first time that a person's message is opened in WhatsApp, however often that step is sent. */
  onOpened?(tx: Transaction, volunteer: Account, personId: string): Promise<unknown>;
}

/** For a queue whose people were chosen in code. */
export function dueAmong(personIds: string[]): AliasedExpression<Due, 'due'> {
  // As literals, since a database takes only so many parameters.
  const ids = sql.join(['', ...personIds].map((id) => sql.lit(id)));
  return sql<Due>`(select id, name, phone, 0 as rank from people where id in (${ids}))`.as('due');
}

export type Line = SelectQueryBuilder<
  Tables & { due: Due; turn: Nullable<Row<'sendTurns'>> },
  'due' | 'turn',
  object
>;

/** Those who are due, each with their turn if it has begun. */
export function lineOf(db: Db, queue: SendQueue, today: string): Line {
  return db
    .selectFrom(queue.due(db, today))
    .leftJoin('sendTurns as turn', (join) =>
      join.onRef('turn.personId', '=', 'due.id').on('turn.queue', '=', queue.name),
    );
}

export function countLeft(db: Db, queue: SendQueue, today: string): Promise<number> {
  return countOf(lineOf(db, queue, today).where('outcome', 'is', null));
}
