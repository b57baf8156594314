const DOUBLE_TAP = 400;

/**
 * Ends no sooner than a double tap does. It is for a button that something else replaces once its work is done,
 * where on a quick network the second tap would press that.
 */
export async function outlastDoubleTap<Result>(
  work: Promise<Result>,
  milliseconds = DOUBLE_TAP,
): Promise<Result> {
  const [result] = await Promise.all([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
  return result;
}
