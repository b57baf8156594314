import type { Settings } from '../../../shared/core/association/all-settings.ts';
import type { Match } from '../../../shared/matrimony/matching/contract.ts';
import type { Condition } from '../../platform/db/conditions.ts';
import { anyOf, rowByRow } from '../../platform/db/conditions.ts';
import { splitKeys } from '../../platform/db/search.ts';
import { eb } from '../profiles/expressions.ts';
import type { Viewer } from '../profiles/viewer.ts';
import { hasAnyKey } from './criteria.ts';
import { type GotraGroups, gotraGroups } from './gotra-groups.ts';

type Gotras = Pick<Viewer, 'gotraKey' | 'mothersGotraKey'>;

const comparedColumns = {
  none: [],
  own: ['gotraKey'],
  ownAndMothers: ['gotraKey', 'mothersGotraKey'],
} as const;

/** Whether a profile shares a gotra with the viewer under the association's rule. An unknown one is no clash. */
export function gotraClashesWith(viewer: Viewer, { gotraRule, gotras }: Settings): Condition {
  const compared = comparedColumns[gotraRule];
  const own = compared.flatMap((column) => splitKeys(viewer[column]));
  if (own.length === 0) return eb.lit(false);
  const groups = gotraGroups(gotras);
  const spellings = [...new Set(own.flatMap((key) => groups.get(key) ?? key))];
  return rowByRow(anyOf(compared.map((column) => hasAnyKey(column, spellings))));
}

/** A word that is on no list may be a doubt, a caste or a slip of the finger, as well as a gotra. */
function isListed(stored: string | null, groups: GotraGroups): boolean {
  const keys = splitKeys(stored);
  const [words, whole] = [keys.slice(0, -1), keys.at(-1) ?? ''];
  return groups.has(whole) || (words.length > 0 && words.every((key) => groups.has(key)));
}

/** Without a clash, a pair is clear only if every gotra that the rule compares is on the list. */
export function gotraVerdict(
  { gotraRule, gotras }: Settings,
  clashes: boolean,
  pair: Gotras[],
): Match['gotra'] {
  if (gotraRule === 'none') return undefined;
  if (clashes) return 'clash';
  const groups = gotraGroups(gotras);
  const isClear = pair.every((profile) =>
    comparedColumns[gotraRule].every((column) => isListed(profile[column], groups)),
  );
  return isClear ? 'clear' : 'unknown';
}
