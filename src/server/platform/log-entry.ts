import type { Voice } from '../../shared/messages/server-words.ts';
import { withFieldLabels } from '../../shared/messages/server-words.ts';
import type { Row } from './db/tables.ts';

export function wordLogEntry(
  voice: Voice,
  { code, values }: Pick<Row<'logEntries'>, 'code' | 'values'>,
): string {
  return voice.say(`log.${code}`, withFieldLabels(voice, JSON.parse(values)));
}
