/** Something that whoever runs the server can put right. It is printed without a stack. */
export class OperatorError extends Error {}

/** An error in one line. Node hides the reason for a failed connection in `cause`, or in a list. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return [error.message, inner && causeOf(inner)].filter(Boolean).join(': ');
}
