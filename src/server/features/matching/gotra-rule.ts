import type { SqlBool } from 'kysely';
import type { Settings } from '../../../shared/contract/association.ts';
import type { Match } from '../../../shared/contract/matching.ts';
import { couldBeOneGotra } from '../../../shared/rules/gotra.ts';
import { anyOf, columns, type Fragment, fragment, padded, rowByRow } from '../../platform/db/fragment.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import { hasAnyKey } from './criteria.ts';
import { type GotraGroups, gotraGroups } from './gotra-groups.ts';

type Gotras = Pick<Viewer, 'gotraKey' | 'mothersGotraKey'>;

const comparedColumns = {
  none: [],
  own: ['gotraKey'],
  ownAndMothers: ['gotraKey', 'mothersGotraKey'],
} as const;

function keysIn(stored: string | null): string[] {
  return stored?.split('|').filter(Boolean) ?? [];
}

/** Whether a profile shares a gotra with the viewer under the association's rule. An unknown one is no clash. */
export function gotraClashesWith(viewer: Viewer, { gotraRule, gotras }: Settings): Fragment<SqlBool> {
  const compared = comparedColumns[gotraRule];
  const own = compared.flatMap((column) => keysIn(viewer[column]));
  if (own.length === 0) return fragment`false`;
  const groups = gotraGroups(gotras);
  const spellings = padded([...new Set(own.flatMap((key) => groups.get(key) ?? key))]);
  return rowByRow(anyOf(compared.map((column) => hasAnyKey(columns(column), spellings))));
}

/** The gotras that an answer plainly names. Several words that are not on the list may be a sentence. */
function plainlyNamed(stored: string | null, groups: GotraGroups): string[] | undefined {
  const keys = keysIn(stored);
  const [words, whole] = [keys.slice(0, -1), keys.at(-1)];
  if (!whole) return undefined;
  if (words.length === 0 || groups.has(whole)) return [whole];
  return words.every((key) => groups.has(key)) ? words : undefined;
}

function plainlyDiffer(one: string, other: string, groups: GotraGroups): boolean {
  if (groups.has(one) && groups.has(other)) return true;
  const theirs = groups.get(other) ?? [other];
  return !(groups.get(one) ?? [one]).some((key) => theirs.some((their) => couldBeOneGotra(key, their)));
}

/** Without a clash, a pair is clear only if every gotra that the rule compares is known, and plainly differs. */
export function gotraVerdict(
  { gotraRule, gotras }: Settings,
  clashes: boolean,
  pair: Gotras[],
): Match['gotra'] {
  if (gotraRule === 'none') return undefined;
  if (clashes) return 'clash';
  const groups = gotraGroups(gotras);
  const [yours = [], theirs = []] = pair.map((profile) =>
    comparedColumns[gotraRule].flatMap((column) => plainlyNamed(profile[column], groups) ?? [null]),
  );
  const isClear = yours.every((one) =>
    theirs.every((other) => one && other && plainlyDiffer(one, other, groups)),
  );
  return isClear ? 'clear' : 'unknown';
}
