/** The zero of each script whose digits people type: Arabic, Persian, and Devanagari to Malayalam. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66];

export function asciiDigits(text: string): string {
  // Any digit but 0 to 9, so that plain numbers cost nothing.
  return text.replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    const zero = ZEROS.find((start) => point >= start && point <= start + 9);
    return zero === undefined ? digit : String(point - zero);
  });
}

/** Drops what a database or a mail header cannot hold, and the marks that phones add to copied text. */
export function storable(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Cs}|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu, '');
}

export function oneLine(text: string): string {
  return storable(text).replace(/\s+/g, ' ').trim();
}

/** Counts code points, so that no emoji is cut in half. */
export function shorten(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : text;
}

/** The form in which text is searched and sorted. Both databases compare it byte by byte. */
export function fold(text: string): string {
  return asciiDigits(oneLine(text))
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\u200c|\u200d/g, '')
    .replace(/[‘’]/g, "'")
    .normalize('NFC');
}

/** Reads `12.5`, `१२` and `Rs. 1,25,000/-`. A decimal comma is refused, since `1,5` is not 15. */
export function parseNumber(text: string): number | undefined {
  const typed = asciiDigits(text)
    .replace(/\s/g, '')
    .replace(/^(₹|rs\.?)|\/-$/gi, '');
  if (!/^(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d+)?$/.test(typed)) return undefined;
  return Number(typed.replaceAll(',', ''));
}

/** Undefined for what is no amount, such as a part of a paisa. */
export function paiseOf(rupees: string): number | undefined {
  const paise = Number(((parseNumber(rupees) ?? Number.NaN) * 100).toFixed(4));
  return Number.isInteger(paise) ? paise : undefined;
}
