/** Turns `A | B` into `A & B`: the type of what results from merging one value of each. */
export type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
