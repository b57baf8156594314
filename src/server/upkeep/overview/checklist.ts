import type { Step } from '../../../shared/upkeep/overview/contract.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Services } from '../../platform/services.ts';

/** The steps that the caller can do, or none once the checklist is put away. */
export async function checklistFor(services: Services, caller: Caller): Promise<Step[]> {
  if (!(await readSettings(services.db)).showChecklist) return [];
  const all = services.features.flatMap(({ checklist = [] }) => checklist);
  const steps: Step[] = [];
  for (const { name, path, permission, applies, isDone } of all.sort(
    (one, other) => one.order - other.order,
  )) {
    if (caller.permissions.includes(permission) && ((await applies?.(services)) ?? true))
      steps.push({ name, path, isDone: await isDone(services, caller) });
  }
  return steps;
}
