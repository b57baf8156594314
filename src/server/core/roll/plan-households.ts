import { type HomeField, homeFields } from '../../../shared/core/roll/roll.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Household } from '../people/tables.ts';
import type { PlannedRow } from './plan.ts';
import { differs, wasGiven } from './plan-changes.ts';
import type { Register } from './register-state.ts';
import { type Home, known } from './roll-details.ts';

export interface PlannedHousehold {
  /** Everyone whom the file puts in it, and who is not refused. */
  rows: PlannedRow[];
  /** Whom the file's relations are to. They may have died. */
  head: PlannedRow | undefined;
  /** Undefined if it is to be made. */
  existing: Household | undefined;
  /** Of a new one. Without it, it gets the next number. */
  number: string | undefined;
  /** All of a new one's details, or those that change. */
  home: Home;
  /** Those who are put into it now. */
  arrivals: PlannedRow[];
}

/** A row with an address and no family is a household of one. */
function groupRows(rows: PlannedRow[]): PlannedRow[][] {
  const hasHome = ({ home }: PlannedRow): boolean => Object.keys(home).length > 0;
  const groups = groupBy(
    rows.filter(({ problem }) => !problem),
    (row) => [row.family ? `family ${row.family.key}` : hasHome(row) ? `line ${row.line}` : null],
  );
  return [...groups.values()];
}

export function headOf(rows: PlannedRow[]): PlannedRow | undefined {
  const unrelated = rows.find(({ relation, entry }) => !relation && !entry);
  return (
    rows.find(({ relation }) => relation?.relation === 'head') ??
    (unrelated === rows[0] ? unrelated : undefined)
  );
}

function noteChange(row: PlannedRow, change: PlannedRow['detailChanges'][number]): void {
  if (row.action === 'add') return;
  row.detailChanges.push(change);
  row.action = 'change';
}

/** An import moves nobody out of a family, and a number alone never makes two families one. */
export function planHouseholds(rows: PlannedRow[], { people, households }: Register): PlannedHousehold[] {
  const residents = groupBy(people, ({ person }) => [person.householdId]);
  const history = groupBy(
    people.flatMap(({ records }) => records.flatMap((record) => record.households)),
    ({ id }) => [id],
  );
  const homeOf = ({ member }: PlannedRow): Household | undefined =>
    households.get(member?.person.householdId ?? '');
  /** An earlier list gave only their address, so a roll may still say whose family they are of. */
  const isUnplaced = (row: PlannedRow): boolean => {
    const id = homeOf(row)?.id;
    if (!id) return true;
    const wasMadeForThem = row.member?.records.some((record) =>
      record.households.some((one) => one.id === id && one.isOfOne),
    );
    return (
      row.family !== undefined && !row.entry && wasMadeForThem === true && residents.get(id)?.length === 1
    );
  };

  // The surest sign first: the number with one of its people, the same row before, the head, and most of its people.
  const signs: ((row: PlannedRow, group: PlannedRow[]) => Household | undefined | false)[] = [
    (row) => homeOf(row)?.number === row.family?.number && homeOf(row),
    ({ member, digest }) =>
      households.get(
        member?.records.find(({ rowDigest, person }) => rowDigest === digest && person.after.householdId)
          ?.person.after.householdId ?? '',
      ),
    (row) =>
      homeOf(row)?.headId === row.member?.person.id &&
      (row.family !== undefined || !row.entry) &&
      homeOf(row),
    (row, group) => {
      const home = homeOf(row);
      const together = group.filter((other) => homeOf(other) === home).length;
      return together * 2 > (residents.get(home?.id ?? '')?.length ?? 0) && home;
    },
  ];
  const groups = groupRows(rows);
  const found = new Map<PlannedRow[], Household>();
  const claimed = new Set<Household>();
  for (const sign of signs) {
    for (const group of groups.filter((one) => !found.has(one))) {
      const candidates = group.filter((row) => !isUnplaced(row)).map((row) => sign(row, group));
      const household = candidates.find((one) => one && !claimed.has(one));
      if (!household) continue;
      found.set(group, household);
      claimed.add(household);
    }
  }

  const numbers = new Set([...households.values()].map(({ number }) => number));
  return groups.flatMap((group): PlannedHousehold[] => {
    const [head, existing] = [headOf(group), found.get(group)];
    // A second row for one person, as after a merge, places nobody.
    const arrivals = group.filter(
      (row) => isUnplaced(row) && !row.warnings.some(({ code }) => code === 'rowMerged'),
    );
    const speaker = head ?? group[0];
    for (const row of group)
      if (row.family && !isUnplaced(row) && homeOf(row) !== existing)
        row.warnings.push({ code: 'rowInOtherFamily', values: { number: homeOf(row)?.number ?? '' } });
    if (!speaker || (!existing && arrivals.length === 0)) return [];

    const home: Home = Object.assign({}, ...group.toReversed().map((row) => row.home), speaker.home);
    for (const row of group) {
      const field = homeFields.find((one) => differs(row.home[one]?.toLowerCase(), home[one]?.toLowerCase()));
      if (field) row.warnings.push({ code: 'rowOwnHomeLeftOut', values: { value: row.home[field] ?? '' } });
    }
    for (const row of arrivals) noteChange(row, { field: 'family', from: homeOf(row)?.number ?? null });

    if (existing) {
      const heard = speaker.entry ? [] : (history.get(existing.id) ?? []);
      const differing = homeFields.filter((field) => differs(home[field], existing[field]));
      const isLivedIn = residents.has(existing.id) || arrivals.length > 0;
      const isNews = (field: HomeField): boolean => !wasGiven(heard, field, home[field] ?? '');
      // The area and city go with the address, or the family would live in a mix of two places.
      const goesWithAddress = differing.includes('address') ? ['area', 'city'] : [];
      const changed = differing.filter(
        (field) => isLivedIn && isNews(goesWithAddress.includes(field) ? 'address' : field),
      );
      for (const field of changed) noteChange(speaker, { field, from: existing[field] });
      if (
        changed.length < differing.length &&
        !speaker.warnings.some(({ code }) => code === 'rowChangedSince')
      )
        speaker.warnings.push({ code: 'rowChangedSince' });
      const changes = Object.fromEntries(changed.map((field) => [field, home[field]]));
      return [{ rows: group, head, existing, number: undefined, home: changes, arrivals }];
    }

    const wanted = speaker.family?.number;
    const isTaken = wanted !== undefined && numbers.has(wanted);
    if (isTaken) speaker.warnings.push({ code: 'rowFamilyNumberTaken', values: { number: wanted } });
    if (wanted) numbers.add(wanted);
    const earlierHome = arrivals.map(homeOf).find(Boolean);
    const brought = known(Object.fromEntries(homeFields.map((field) => [field, earlierHome?.[field]])));
    return [
      {
        rows: group,
        head,
        existing,
        number: isTaken ? undefined : wanted,
        home: { ...brought, ...home },
        arrivals,
      },
    ];
  });
}
