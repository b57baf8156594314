import { z } from 'zod';
import type { ErrorCode } from '../../platform/catalogues.ts';
import { id, isWholeBetween, typedNumber } from '../../platform/fields.ts';

export function profileNumber(invalid: ErrorCode): z.ZodType<number, number | string> {
  return typedNumber(isWholeBetween(1000, 99_999_999), invalid);
}

export const actingProfile = z.object({ as: id.optional() });

/** For a route that a subscriber calls on behalf of one of their profiles. */
export const acting = { access: 'subscriber', query: actingProfile } as const;
