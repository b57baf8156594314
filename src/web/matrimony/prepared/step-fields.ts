import { privacyFields } from '../../../shared/matrimony/prepared/prepared.ts';
import type { DetailStep, ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { questionsOf } from '../profiles/step-questions.tsx';

/** A step's fields in the order of asking, without the privacy choices, which only the family makes. */
export function fieldsOf(step: DetailStep): ProfileField[] {
  const { shown, folded } = questionsOf(step);
  return [...shown, ...folded].filter((field) => !privacyFields.includes(field));
}
