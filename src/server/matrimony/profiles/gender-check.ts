import type { FieldError } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';

export type GenderChecks = Pick<Services, 'db' | 'features'>;

export async function genderErrors(
  { db, features }: GenderChecks,
  profileId: string,
  gender: string | undefined,
): Promise<FieldError[]> {
  const errors: FieldError[] = [];
  for (const feature of features)
    errors.push(...((await feature.checkGender?.(db, profileId, gender)) ?? []));
  return errors;
}
