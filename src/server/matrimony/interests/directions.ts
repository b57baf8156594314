/** An interest joins two profiles either way round. Each pair is the column of one's own profile, then the other's. */
export const directions = [
  ['fromId', 'toId'],
  ['toId', 'fromId'],
] as const;
