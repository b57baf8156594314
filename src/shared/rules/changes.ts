/** The fields that are given and differ from what is held. */
export function changedFields<Fields extends object>(
  current: { [Field in keyof Fields]?: unknown },
  given: Fields,
): (keyof Fields & string)[] {
  const fields = Object.keys(given) as (keyof Fields & string)[];
  return fields.filter((field) => given[field] !== undefined && given[field] !== current[field]);
}
