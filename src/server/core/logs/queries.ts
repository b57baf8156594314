import { expressionBuilder } from 'kysely';
import { english, type LogCode } from '../../../shared/platform/catalogues.ts';
import { logPermissionOf } from '../../../shared/platform/permissions.ts';
import { type Condition, rowByRow } from '../../platform/db/conditions.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Services } from '../../platform/services.ts';

const logCodes = Object.entries(english.log).flatMap(([group, entries]) =>
  Object.keys(entries).map((name) => `${group}.${name}` as LogCode),
);

/** The current or the cleared entries that the caller has the permission for, unless a feature hides one from them. */
export async function isVisibleTo(
  { db, features }: Services,
  { id, permissions }: Caller,
  status: 'current' | 'cleared' = 'current',
): Promise<Condition> {
  const hidden = (
    await Promise.all(features.map((feature) => feature.hiddenLogCodes?.(db, id) ?? []))
  ).flat();
  const allowed = logCodes.filter((code) => permissions.includes(logPermissionOf(code)));
  const eb = expressionBuilder<Tables, 'logEntries'>();
  return eb.and([
    eb('clearedAt', status === 'cleared' ? 'is not' : 'is', null),
    ...(hidden.length > 0 ? [eb('code', 'not in', hidden)] : []),
    ...(permissions.includes('logs.manage') ? [] : [rowByRow(eb('code', 'in', allowed))]),
  ]);
}
