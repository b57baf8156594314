import { linkedIds, readPerson } from '../../core/people/queries.ts';
import type { Person } from '../../core/people/tables.ts';
import type { Db } from '../../platform/db/tables.ts';
import { residentsOf } from './people.ts';

/** A roll links a child to the head alone, so a parent's spouse counts too. */
async function livingParentsOf(db: Db, child: Person): Promise<Person[]> {
  const ids = await linkedIds(db, child.id, 'parent');
  const spouseIds = await Promise.all(ids.map((id) => linkedIds(db, id, 'spouse')));
  const parents = await Promise.all([...ids, ...spouseIds.flat()].map((id) => readPerson(db, id)));
  return parents.filter(({ deathRecordedAt }) => !deathRecordedAt);
}

/** The children who live with a parent now, and would live with none after this move. */
export async function childrenPartedBy(db: Db, movers: Person[], toId: string | null): Promise<Person[]> {
  const homeAfter = ({ id, householdId }: Person): string | null =>
    movers.some((mover) => mover.id === id) ? toId : householdId;
  const parted: Person[] = [];
  for (const householdId of new Set(movers.flatMap((mover) => mover.householdId ?? []))) {
    for (const child of (await residentsOf(db, householdId)).children) {
      const parents = await livingParentsOf(db, child);
      const livesWithOne = parents.some((parent) => parent.householdId === householdId);
      if (livesWithOne && parents.every((parent) => homeAfter(parent) !== homeAfter(child)))
        parted.push(child);
    }
  }
  return parted;
}
