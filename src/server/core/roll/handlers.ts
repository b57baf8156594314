import type { ExportKind } from '../../../shared/core/roll/roll.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Sheet } from '../../platform/spreadsheets/sheet.ts';

export interface ExportContext {
  features: Feature[];
  /** A financial year, where the export's contract takes one. */
  year: number | undefined;
}

type Exports = Record<ExportKind, (db: Db, translator: Translator, context: ExportContext) => Promise<Sheet>>;

declare module '../../platform/feature.ts' {
  interface Feature {
    /** The sheet for each `POST /api/admin/exports/<kind>` in the feature's contract. The roll serves the route. */
    exports?: Partial<Exports>;
    /** The ids of people whom undoing an import must leave, since its records would go with them. */
    peopleInUse?(db: Db): Promise<string[]>;
  }
}

export function exportsOf(features: Feature[]): Exports {
  return Object.assign({}, ...features.map((feature) => feature.exports));
}
