import type { SelectQueryBuilder } from 'kysely';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';

export type StoredMeet = Row<'events'> & Row<'meets'>;

export function meetPath({ id }: { id: string }): string {
  return `/meet?id=${id}`;
}

export function allMeets(db: Db): SelectQueryBuilder<Tables, 'meets' | 'events', StoredMeet> {
  return db
    .selectFrom('meets')
    .innerJoin('events', 'events.id', 'meets.id')
    .selectAll('events')
    .selectAll('meets');
}

export function findMeet(db: Db, id: string): Promise<StoredMeet | undefined> {
  return allMeets(db).where('meets.id', '=', id).executeTakeFirst();
}

export async function readMeet(db: Db, id: string): Promise<StoredMeet> {
  return (await findMeet(db, id)) ?? notFound();
}

/** Those under way or to come, from the soonest. */
export function listComingMeets(db: Db): Promise<StoredMeet[]> {
  return allMeets(db)
    .where('endsAt', '>', new Date().toISOString())
    .where('cancelledAt', 'is', null)
    .orderBy('startsAt')
    .execute();
}

export async function currentMeet(db: Db): Promise<StoredMeet | undefined> {
  return (await listComingMeets(db))[0];
}
