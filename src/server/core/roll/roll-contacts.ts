import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { isEmail } from '../../../shared/platform/fields.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { parsePhone } from '../../../shared/platform/phone.ts';
import { asciiDigits } from '../../../shared/platform/text.ts';

/** The library takes far longer than all the rest of a row, and accepts every one of these. */
const INDIAN_MOBILE = /^(?:\+91|91|0)?([6-9]\d{9})$/;
const SCIENTIFIC = /^\+?(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i;
const BETWEEN_PHONES = /[,;/|&\n]|:::|\s(?:or|and)\s/i;
const LABEL = /\((?:\p{L}|[ .])+\)|^(?:m|mo|mob|mobile|ph|phone|tel)\b[.: -]*|^'/giu;

function onePhone(text: string): string | undefined {
  const mobile = INDIAN_MOBILE.exec(text.replace(/[ ()-]/g, ''));
  return mobile ? `+91${mobile[1]}` : parsePhone(text);
}

/** Whether Excel wrote the number as `9.19877E+11`. */
export function isShortened(text: string): boolean {
  return SCIENTIFIC.test(text);
}

/** Undoes what programs do to a phone that they took for a number, where no digit was lost. */
function asTyped(text: string): string {
  const [, first, rest = '', power] = SCIENTIFIC.exec(text) ?? [];
  if (first && rest.length === Number(power)) return first + rest;
  if (/^\d{1,3}(,\d{2,3})+(\.0+)?$|^\d{10,}\.0+$/.test(text)) return text.replace(/,|\.0+$/g, '');
  return text.replace(LABEL, '').trim();
}

/** The first phone in a cell, as E.164. */
export function phoneIn(cell: string): string | undefined {
  if (cell === '' || cell.length > limits.shortText) return undefined;
  const text = asTyped(asciiDigits(cell));
  if (isShortened(text)) return undefined;
  const first = text.split(BETWEEN_PHONES)[0] ?? '';
  return onePhone(first) ?? (first === text ? undefined : onePhone(text)) ?? firstOfSpaced(first);
}

/** Every phone in a cell, in its order. */
export function phonesIn(cell: string): string[] {
  const first = phoneIn(cell);
  if (cell.length > limits.shortText || (first && !hasAnotherPhone(cell, first))) return first ? [first] : [];
  const others = cell.split(BETWEEN_PHONES).map((part) => phoneIn(part.trim()));
  return [first, ...others].filter((phone) => phone !== undefined);
}

/** Without its country's code, a foreign number of ten digits would pass for Indian. */
export function withCountryCode(cell: string, codeCell: string): string {
  const code = /[1-9]\d{0,2}/.exec(asciiDigits(codeCell))?.[0];
  if (!code || code === '91' || /^(?:\+|00)/.test(cell)) return cell;
  const digits = asciiDigits(cell).replace(/\D/g, '');
  return digits.length > 10 && digits.startsWith(code) ? `+${cell}` : `+${code} ${cell}`;
}

/** The first that is not a landline, since invitations go by WhatsApp. */
export function bestPhone(phones: string[]): string | undefined {
  if (phones.length < 2) return phones[0];
  return (
    phones.find((phone) => parsePhoneNumberFromString(phone)?.getType()?.includes('MOBILE')) ?? phones[0]
  );
}

/** Whether a foreign number was written with neither + nor 00. */
export function lacksPlus(cell: string, phone: string): boolean {
  return !phone.startsWith('+91') && !/\+|^0/.test(cell);
}

/** Stricter than `phoneIn`, since it is all that tells a column of phones from one of other numbers. */
export function looksLikeMobile(cell: string): boolean {
  const phone = phoneIn(cell);
  return phone !== undefined && (/^\+91[6-9]/.test(phone) || cell.startsWith('+'));
}

/** Two phones with only a space between. Both must be whole, or a mistyped one would pass in part. */
function firstOfSpaced(text: string): string | undefined {
  for (const { index } of text.matchAll(/ /g)) {
    const [left, right] = [text.slice(0, index), text.slice(index + 1)];
    if (!/(\d\D*){10}/.test(left) || !/(\d\D*){10}/.test(right)) continue;
    const phone = onePhone(left);
    if (phone && (onePhone(right) ?? firstOfSpaced(right))) return phone;
  }
  return undefined;
}

/** The first address in a cell, in lower case. */
export function emailIn(cell: string): string | undefined {
  if (cell.length > limits.shortText) return undefined;
  const text = (/<([^<>]+)>/.exec(cell)?.[1] ?? cell).toLowerCase().replace(/^mailto:|^'|[,;]$/g, '');
  const [first = '', ...others] = text.split(/[\s,;/|:]+/);
  return isEmail(first) && (others.length === 0 || others.join().includes('@')) ? first : undefined;
}

/** Whether the cell has more than the phone that was taken: another, or its last digits, as in `…43210/11`. */
export function hasAnotherPhone(cell: string, phone: string): boolean {
  const text = asTyped(asciiDigits(cell));
  const parts = text.split(BETWEEN_PHONES).filter((part) => /\d/.test(part));
  if (parts.length > 1 && onePhone(text) === phone) return false;
  return parts.some((part) => onePhone(asTyped(part.trim())) !== phone);
}

export function hasAnotherEmail(cell: string, email: string): boolean {
  return cell.toLowerCase().replaceAll(email, '').includes('@');
}

/** A quick guess, for telling rows of people from titles and headings. */
export function looksLikeContact(cell: string): boolean {
  return (
    /\w@\w|\d{10}|\d[.,]\d+e\+\d/i.test(asciiDigits(cell).replace(/[ ()-]/g, '')) &&
    !/^\d{4}-\d\d-\d\d/.test(cell)
  );
}
