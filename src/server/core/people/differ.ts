/** Whether both are known and are not the same. What is unknown does not tell two people apart. */
export function differ(one: unknown, other: unknown): boolean {
  return !!one && !!other && one !== other;
}
