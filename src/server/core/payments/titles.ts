import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { purposesOf } from './handlers.ts';

export interface Titles {
  ofPurpose(name: string): string;
  ofCategory(id: string): string;
}

/** The books outlive a feature, so a purpose or a fund that nothing names goes by what is stored. */
export async function readTitles(
  db: Db,
  features: readonly Feature[],
  translator: Translator,
): Promise<Titles> {
  const purposes = new Map<string, string>();
  const categories = new Map<string, string>();
  for (const purpose of purposesOf(features)) {
    purposes.set(purpose.name, purpose.title(translator));
    for (const [id, name] of (await purpose.nameCategories?.(db)) ?? []) categories.set(id, name);
  }
  return { ofPurpose: (name) => purposes.get(name) ?? name, ofCategory: (id) => categories.get(id) ?? id };
}
