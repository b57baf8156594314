/** How far an amount falls short of the nearest fee above it. Several fees apply while the gender is unknown. */
export function shortfallOf(paise: number, feesPaise: number[]): number {
  const above = feesPaise.filter((fee) => fee >= paise);
  return above.length > 0 ? Math.min(...above) - paise : 0;
}
