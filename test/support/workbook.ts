import { read, utils } from '@e965/xlsx';

/** Each sheet's rows, by its name. A number stays a number, and an empty cell is null. */
export function sheetsOf(bytes) {
  const { Sheets } = read(bytes);
  const rowsOf = (sheet) => utils.sheet_to_json(sheet, { header: 1, defval: null });
  return Object.fromEntries(Object.entries(Sheets).map(([name, sheet]) => [name, rowsOf(sheet)]));
}
