import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { asciiDigits, oneLine } from './text.ts';

/** The E.164 form of a number as people type it. One without a country code is Indian. */
export function parsePhone(text: string): string | undefined {
  const number = parsePhoneNumberFromString(asciiDigits(oneLine(text)), {
    defaultCountry: 'IN',
    extract: false,
  });
  return number?.isValid() ? number.number : undefined;
}
