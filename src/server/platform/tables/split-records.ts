import type { Row } from './table.ts';

export interface TextRecord extends Row {
  /** A quote opened a cell and did not close it, so it was read as an ordinary character. */
  strayQuote: boolean;
}

interface Field {
  value: string;
  end: number;
}

function endsField(character: string | undefined, separator: string): boolean {
  return character === separator || character === '\n' || character === '\r' || character === undefined;
}

function pastSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === ' ') at++;
  return at;
}

function quotedField(text: string, open: number, separator: string): Field | undefined {
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  const end = pastSpaces(text, close + 1);
  if (!endsField(text[end], separator)) return undefined;
  return { value: text.slice(open + 1, close).replaceAll('""', '"'), end };
}

function plainField(text: string, start: number, separator: string): Field {
  let end = start;
  while (!endsField(text[end], separator)) end++;
  return { value: text.slice(start, end), end };
}

/** RFC 4180, except that a quote left open spoils only its own cell, and never swallows the rows below. */
export function* splitRecords(text: string, separator: string): Generator<TextRecord> {
  let at = 0;
  let line = 1;
  while (at < text.length) {
    const record: TextRecord = { line, cells: [], strayQuote: false };
    do {
      const first = pastSpaces(text, at);
      const quoted = text[first] === '"' ? quotedField(text, first, separator) : undefined;
      if (quoted) line += quoted.value.match(/\r\n?|\n/g)?.length ?? 0;
      else if (text[first] === '"') record.strayQuote = true;
      const field = quoted ?? plainField(text, at, separator);
      record.cells.push(field.value);
      at = field.end + 1;
    } while (text[at - 1] === separator);
    // Some programs on Windows end a line with CR CR LF.
    if (text.startsWith('\r\r\n', at - 1)) at += 2;
    else if (text.startsWith('\r\n', at - 1)) at += 1;
    line++;
    yield record;
  }
}
