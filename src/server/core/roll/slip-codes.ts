import { randomInt } from 'node:crypto';

/** Without 0, O, 1, I and L, which are mistaken for each other in print. Sixteen of these hold 79 bits. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const LENGTH = 16;

/** An invitation's token that is short enough to type from a slip. */
export function newSlipCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function printedCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$&-');
}

/** A slip's code may come in small letters, and with its dashes. */
export function invitationToken(typed: string): string {
  const code = typed.replaceAll('-', '').toUpperCase();
  return code.length === LENGTH ? code : typed;
}
