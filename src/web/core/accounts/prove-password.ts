import { api, codeOf, isRefusal } from '../../platform/api.ts';

/** Only the right password gets as far as these. */
const LATER_STEPS = ['codeRequired', 'emailNotVerified'];

/** Logs in to learn whether a password was set. Throws `refusal` if it was not. */
export async function provePassword(
  body: { login: string; password: string },
  refusal: unknown,
): Promise<{ signedIn: boolean }> {
  try {
    await api('POST /api/session', { body });
    return { signedIn: true };
  } catch (error) {
    if (LATER_STEPS.includes(codeOf(error) ?? '')) return { signedIn: false };
    throw isRefusal(error) ? refusal : error;
  }
}
