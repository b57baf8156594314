/** Every message of a catalogue, with its dotted key. */
export function flat(messages, path = '') {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flat(value, `${path}${key}.`),
  );
}
