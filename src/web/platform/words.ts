import { createTranslator } from 'use-intl/core';
import type { Values } from '../../shared/contract/problem.ts';
import { isErrorCode } from '../../shared/messages/en/errors.ts';
import { screenMessages } from '../../shared/messages/screens.ts';

export const locale = 'en-IN';

/** Words a message. It is no hook, so toasts and dialogs can use it outside a component. */
export const t = createTranslator({ locale, messages: screenMessages });

/** A code that this tab does not know comes from a newer server. */
export function wordError({ code, values }: { code: string; values?: Values | undefined }): string {
  return t(`errors.${isErrorCode(code) ? code : 'unexpected'}`, values as never);
}
