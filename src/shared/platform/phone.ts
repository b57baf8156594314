import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { asciiDigits, oneLine } from './text.ts';

/** The library also takes 8 to 13 digits that start with 1 for Indian, as every North American number does. */
const INDIAN = /^\+91(\d{10}|1800\d{6,7})$/;
/** Eleven digits that start like an Indian mobile are likelier a slip of the finger, and 1860 is a helpline. */
const FOREIGN_WITHOUT_PLUS = /^(?![6-9]\d{10}$|1860|91)[1-9]\d{10,14}$/;

function validNumber(text: string): string | undefined {
  const number = parsePhoneNumberFromString(text, { defaultCountry: 'IN', extract: false });
  return number?.isValid() ? number.number : undefined;
}

/** The E.164 form of a number as people type it. Without a plus it is Indian, unless it is too long for that. */
export function parsePhone(typed: string): string | undefined {
  const text = asciiDigits(oneLine(typed));
  const number = validNumber(text);
  if (text.includes('+') || (number && (INDIAN.test(number) || !number.startsWith('+91')))) return number;
  const digits = text.replace(/[ ().-]/g, '');
  return FOREIGN_WITHOUT_PLUS.test(digits) ? validNumber(`+${digits}`) : undefined;
}
