import { api, errorCodeOf, isRefusal } from '../../platform/api.ts';

/** The server gives these errors only after it has accepted the password. */
const LATER_STEPS = ['codeRequired', 'emailNotVerified'];

/** Logs in to learn whether a password was set. Throws `refusal` if it was not. */
export async function verifyByLoggingIn(
  body: { login: string; password: string },
  refusal: unknown,
): Promise<{ signedIn: boolean }> {
  try {
    await api('POST /api/session', { body });
    return { signedIn: true };
  } catch (error) {
    if (LATER_STEPS.includes(errorCodeOf(error) ?? '')) return { signedIn: false };
    throw isRefusal(error) ? refusal : error;
  }
}
