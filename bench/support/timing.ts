export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.round((values.length - 1) * share)];
}

export const median = (values) => percentile(values, 0.5);

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
