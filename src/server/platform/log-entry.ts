import { withFieldLabels, words } from '../../shared/messages/server-words.ts';
import type { Row } from './db/tables.ts';

export function wordLogEntry({ code, values }: Pick<Row<'logEntries'>, 'code' | 'values'>): string {
  return words(`log.${code}`, withFieldLabels(JSON.parse(values)));
}
