import { type DonationDetails, donationDetails } from '../../../shared/community/donations/details.ts';
import { fieldErrorsOf } from '../../platform/http/field-errors.ts';
import { type FieldError, invalid, type Problem } from '../../platform/http/problem.ts';

export function invalidDetails(errors: FieldError[]): Problem {
  return invalid(errors.map((error) => ({ ...error, field: `details.${error.field}` })));
}

export function parseDetails(given: unknown): DonationDetails {
  const { data, error } = donationDetails.safeParse(given ?? {});
  if (error) throw invalidDetails(fieldErrorsOf(error));
  return data;
}
