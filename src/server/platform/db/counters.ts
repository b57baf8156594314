import type { Db } from './tables.ts';

/** Counts from 1 without gaps, since a write that rolls back takes its count with it. Gives the last one taken. */
export async function takeNext(db: Db, name: string, count = 1): Promise<number> {
  const { value } = await db
    .insertInto('counters')
    .values({ name, value: count })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((eb) => ({ value: eb('counters.value', '+', count) })),
    )
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
