export function sumPaise(items: { amountPaise: number }[]): number {
  return items.reduce((sum, { amountPaise }) => sum + amountPaise, 0);
}
