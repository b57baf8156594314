import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Values } from '../../../shared/platform/problem.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Reader } from '../../platform/services.ts';

/** The stored values of a message that is about to be sent, with what its feature says of the thing now. */
export async function withFreshValues(
  { db, features }: Reader,
  message: { code: MailCode; values: string },
  translator: Translator,
): Promise<Values> {
  const values = JSON.parse(message.values);
  const read = features.find(({ freshValues }) => freshValues?.[message.code])?.freshValues?.[message.code];
  return { ...values, ...(await read?.(db, values, translator)) };
}
