/** The dotted path of every message in a catalogue. */
export type MessageKey<Catalogue> = {
  [Key in keyof Catalogue & (string | number)]: Catalogue[Key] extends string
    ? `${Key}`
    : `${Key}.${MessageKey<Catalogue[Key]>}`;
}[keyof Catalogue & (string | number)];
