import { gotraKeysOf, readGotraList } from '../../../shared/matrimony/profiles/gotra.ts';
import { startingGotras } from '../../../shared/matrimony/profiles/gotra-list.ts';

/** For each listed key, the keys of every spelling of its gotra. */
export type GotraGroups = Map<string, string[]>;

function keysByLine(list: string): string[][] {
  return readGotraList(list).map((line) => line.flatMap((spelling) => gotraKeysOf(spelling).slice(-1)));
}

function join(groups: GotraGroups, keys: string[]): void {
  const group = [...new Set(keys.flatMap((key) => groups.get(key) ?? key))];
  for (const key of group) groups.set(key, group);
}

function readGroups(ownList: string): GotraGroups {
  const groups: GotraGroups = new Map();
  for (const keys of keysByLine(ownList)) join(groups, keys);
  for (const keys of keysByLine(startingGotras)) {
    // The association may hold apart what the starting list takes for one gotra.
    if (new Set(keys.map((key) => groups.get(key)).filter(Boolean)).size > 1) continue;
    // The south writes Kashyapasa gotram.
    join(groups, [...keys, `${keys[0]}S`]);
  }
  return groups;
}

let last: { ownList: string; groups: GotraGroups } | undefined;

/** The association's list together with the starting one. */
export function gotraGroups(ownList: string): GotraGroups {
  if (last?.ownList !== ownList) last = { ownList, groups: readGroups(ownList) };
  return last.groups;
}
