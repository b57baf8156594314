import type { Values } from '../../../shared/contract/problem.ts';
import type { ErrorCode } from '../../../shared/messages/catalogues.ts';
import { limits } from '../../../shared/rules/limits.ts';
import type { RollColumns } from '../../../shared/rules/roll.ts';
import { asciiDigits } from '../../../shared/rules/text.ts';
import { cellAt, excerpt } from '../../platform/tables/cells.ts';
import type { Row } from '../../platform/tables/table.ts';
import { emailIn, hasAnotherEmail, hasAnotherPhone, isShortened, phoneIn } from './roll-contacts.ts';

export interface Reason {
  code: ErrorCode;
  values?: Values;
}

export interface Person {
  line: number;
  name: string | null;
  email: string | null;
  phone: string | null;
  joined: string | null;
  username: string | null;
  problem: Reason | null;
  warnings: Reason[];
}

export type DateReader = (cell: string) => { date?: string; problem?: Reason };

/** Indian letters become `????` when saved as plain CSV, and `à¤†` when opened as one and saved again. */
export function hasLostLetters(text: string): boolean {
  return /\?\?|\ufffd|à[¤¥ª«]/.test(text);
}

function hasWords(name: string, part: string): boolean {
  return ` ${name} `.toLowerCase().includes(` ${part.toLowerCase()} `);
}

function nameOf(row: Row, columns: RollColumns): string {
  const name = cellAt(row, columns.name);
  const parts = [cellAt(row, columns.middleName), cellAt(row, columns.surname)];
  // Some rolls repeat the surname beside the whole name, to sort by it.
  const missing = parts.filter((part) => part !== '' && !(name.includes(' ') && hasWords(name, part)));
  return [name, ...missing].join(' ').trim();
}

function about(code: ErrorCode, cell: string): Reason {
  return { code, values: { value: excerpt(cell) } };
}

function nameProblem(name: string): Reason | undefined {
  if (hasLostLetters(name)) return about('rollLettersLost', name);
  if (name.length > limits.shortText) return { code: 'rowNameTooLong', values: { limit: limits.shortText } };
  return /\p{L}/u.test(name) && !/^#[A-Z/0]+[!?]$/.test(name) ? undefined : { code: 'rowNoName' };
}

/** Some programs write 0 for an empty cell. */
function givenAt(row: Row, column: number | undefined): string {
  return cellAt(row, column).replace(/^(0+|no)$/i, '');
}

export function readPerson(row: Row, columns: RollColumns, readDate: DateReader): Person {
  const name = nameOf(row, columns);
  const phoneCell = givenAt(row, columns.phone);
  const emailCell = givenAt(row, columns.email);
  const phone = phoneIn(phoneCell) ?? null;
  const email = emailIn(emailCell) ?? null;
  const joinedCell = cellAt(row, columns.joined);
  // Old rolls often give no more, and that is no reason to turn a member away.
  const isYearOnly = /^(19|20)\d\d$/.test(asciiDigits(joinedCell));
  const joined = isYearOnly ? {} : readDate(joinedCell);
  const username = asciiDigits(cellAt(row, columns.username)).toLowerCase();

  function contactProblem(): Reason | undefined {
    if (phoneCell && !phone)
      return about(isShortened(phoneCell) ? 'rowPhoneShortened' : 'rowPhoneInvalid', phoneCell);
    if (emailCell && !email) return about('rowEmailInvalid', emailCell);
    return phone || email ? undefined : { code: 'rowNoContact' };
  }

  return {
    line: row.line,
    name: name || null,
    email,
    phone,
    joined: joined.date ?? null,
    username: /^[a-z0-9]{1,14}$/.test(username) ? username : null,
    problem: nameProblem(name) ?? contactProblem() ?? joined.problem ?? null,
    warnings: [
      ...(phone && hasAnotherPhone(phoneCell, phone) ? [about('rowSeveralPhones', phoneCell)] : []),
      ...(email && hasAnotherEmail(emailCell, email) ? [about('rowSeveralEmails', emailCell)] : []),
      ...(isYearOnly ? [about('rowYearOnly', joinedCell)] : []),
    ],
  };
}
