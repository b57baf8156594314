import { parseReference } from '../../../shared/core/association/upi.ts';
import { asciiDigits, storable } from '../../../shared/platform/text.ts';

const LONGEST = 30;

/** A line break may fall inside a reference or between two, so every way of joining the pieces is tried. */
function joinings(run: string): string[] {
  const pieces = run.split('\n');
  return pieces.flatMap((_, start) => {
    const found: string[] = [];
    let joined = '';
    for (const piece of pieces.slice(start, start + LONGEST)) {
      joined += piece;
      found.push(joined);
    }
    return found;
  });
}

function referencesInCell(cell: string): string[] {
  const text = asciiDigits(storable(cell)).replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
  const numbers = (text.match(/\d+(?:\n\d+)*/g) ?? []).flatMap(joinings);
  const words = (text.match(/[a-z\d]+(?:\n[a-z\d]+)*/gi) ?? []).flatMap(joinings);
  return [
    // HDFC pads a reference to 16 digits.
    ...numbers.flatMap((number) => /^(?:0000)?(\d{12})$/.exec(number)?.[1] ?? []),
    ...words.flatMap((word) => (word.length < 16 ? [] : (parseReference(word) ?? []))),
  ];
}

/** Everything that could be a payment's reference. A phone with 91 in front is among them. */
export function referencesIn(cells: string[]): string[] {
  return [...new Set(cells.flatMap(referencesInCell))].filter((reference) => !/^0+$/.test(reference));
}

/** Without the payer's phone, which stands on their other transfers too. A lone number is taken for a reference. */
export function transferReferences(references: string[]): string[] {
  const others = references.filter((reference) => !/^91[6-9]\d{9}$/.test(reference));
  return others.length > 0 ? others : references;
}
