/** The dotted path of every message in a catalogue. */
export type MessageKey<Catalogue> = {
  [Key in keyof Catalogue & (string | number)]: Catalogue[Key] extends string
    ? `${Key}`
    : `${Key}.${MessageKey<Catalogue[Key]>}`;
}[keyof Catalogue & (string | number)];

/** Every message of a catalogue, with its dotted key. */
export function flatten(catalogue: object, path = ''): [key: string, message: string][] {
  return Object.entries(catalogue).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' ? [[path + name, value]] : flatten(value, `${path}${name}.`),
  );
}
