import { type Translator, withFieldLabels } from '../../shared/platform/translator.ts';
import type { Row } from './db/tables.ts';

type Key = Parameters<Translator['say']>[0];

/** Text as it stands, or a message that is worded in the reader's language. */
export type LogValue = string | { key: Key };

/** A line under an entry: a value, and what it was before if it changed. */
export interface LogLine {
  /** A message, or words that a person chose. */
  label: Key | { text: string };
  from?: LogValue;
  value: LogValue;
}

/** For the values of an entry. Any code can carry lines, since its stored entries need not have them. */
export function logLines(...lines: LogLine[]): { lines: string } {
  return { lines: JSON.stringify(lines) };
}

function wordLine({ say }: Translator, { label, from, value }: LogLine): string {
  const word = (shown: LogValue): string =>
    typeof shown === 'string' ? shown || say('common.conflict.empty') : say(shown.key);
  const named = typeof label === 'string' ? say(label) : label.text;
  return from === undefined
    ? say('logs.line', { label: named, value: word(value) })
    : say('logs.changeLine', { label: named, from: word(from), value: word(value) });
}

export function wordLogEntry(
  translator: Translator,
  entry: Pick<Row<'logEntries'>, 'code' | 'values'>,
): string {
  const values = JSON.parse(entry.values);
  const lines: LogLine[] = JSON.parse(values.lines ?? '[]');
  const sentence = translator.say(`log.${entry.code}`, withFieldLabels(translator, values));
  return [sentence, ...lines.map((line) => wordLine(translator, line))].join('\n');
}
