import type { SqlBool } from 'kysely';
import type { Settings } from '../../../shared/contract/association.ts';
import type { Match } from '../../../shared/contract/matching.ts';
import { gotraKeyOf, readGotraList } from '../../../shared/rules/gotra.ts';
import { soundsOf } from '../../../shared/rules/name-sounds.ts';
import {
  anyOf,
  columns,
  type Fragment,
  fragment,
  isAmong,
  padded,
  rowByRow,
} from '../../platform/db/fragment.ts';
import type { Viewer } from '../../platform/http/viewer.ts';

const comparedColumns = {
  none: [],
  own: ['gotraKey'],
  ownAndMothers: ['gotraKey', 'mothersGotraKey'],
} as const;

let lastList = { text: '', groups: [] as string[][] };

function groupsIn(text: string): string[][] {
  if (lastList.text !== text)
    lastList = {
      text,
      groups: readGotraList(text).map((line) => line.flatMap((name) => gotraKeyOf(name) ?? [])),
    };
  return lastList.groups;
}

/** Whether a profile shares a gotra with the viewer under the association's rule. An unknown one is no clash. */
export function gotraClashesWith(viewer: Viewer, { gotraRule, gotras }: Settings): Fragment<SqlBool> {
  const compared = comparedColumns[gotraRule];
  const own = compared.flatMap((column) => viewer[column] ?? []);
  if (own.length === 0) return fragment`false`;
  const listed = groupsIn(gotras).filter((group) => own.some((key) => group.includes(key)));
  const spellings = padded([...new Set([...own, ...listed.flat()])]);
  const clashes = compared.map((column) => isAmong(columns(column), spellings));
  return rowByRow(anyOf(clashes));
}

/** Without a clash, a pair is clear only if every gotra that the rule compares is known, and no two sound alike. */
export function gotraVerdict(
  rule: Settings['gotraRule'],
  clashes: boolean,
  pair: Pick<Viewer, 'gotraKey' | 'mothersGotraKey'>[],
): Match['gotra'] {
  if (rule === 'none') return undefined;
  if (clashes) return 'clash';
  const [yours = [], theirs = []] = pair.map((profile) =>
    comparedColumns[rule].map((column) => profile[column]),
  );
  if ([...yours, ...theirs].includes(null)) return 'unknown';
  const [ourSounds, theirSounds] = [yours, theirs].map((keys) => keys.flatMap((key) => soundsOf(key ?? '')));
  return ourSounds?.some((sound) => theirSounds?.includes(sound)) ? 'unknown' : 'clear';
}
