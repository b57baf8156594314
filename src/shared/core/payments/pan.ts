import * as field from '../../platform/fields.ts';

/** The tax department's number for a person or a body, such as ABCDE1234F. */
export const optionalPan = field.optionalShortText
  .transform((text) => text.replaceAll(' ', '').toUpperCase())
  .refine((pan) => /^([A-Z]{5}\d{4}[A-Z])?$/.test(pan), 'panInvalid');
