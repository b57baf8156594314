import { fold } from '../../../shared/platform/text.ts';

export interface Amount {
  /** Never negative. */
  paise: number;
  /** What `Cr`, `Dr`, a sign or brackets say. */
  side: 'credit' | 'debit' | undefined;
}

const CURRENCY = /₹|inr|rs\.?|रु\.?|रू\.?|રૂ\.?|\/-$|^['?]/g;
const MARKED = /^(\(?[cd]r\.?\)?|[-+(])?([\d.,']+)(\(?[cd]r\.?\)?|[-+)])?$/;
const DECIMAL_POINT = /^(\d*|[1-9]\d{0,2}(?:[,']\d{2,3})*[,']\d{3})(?:\.(?!\d{3}$)(\d{1,2})0*)?$/;
/** One or two digits after the last comma cannot be thousands. */
const DECIMAL_COMMA = /^(\d+|[1-9]\d{0,2}(?:\.\d{2,3})*\.\d{3}),(\d{1,2})$/;

/** Spells out `1.50150e+03`, unless the paise were rounded away. */
function withoutExponent(typed: string): string {
  const [, decimals = '', power] = /^-?\d\.(\d+)e\+?(\d+)$/.exec(typed) ?? [];
  return decimals.length >= Number(power) + 2 ? Number(typed).toFixed(2) : typed;
}

/** Reads `1,00,000.00`, `1012.00Cr`, `₹ ५०१/-` and `(501)`. `1.234` could be either of two amounts, so it is none. */
export function parseAmount(text: string): Amount | undefined {
  const typed = fold(text).replaceAll(' ', '').replace(/[−–]/g, '-').replace(CURRENCY, '');
  const [, before = '', number = '', after = ''] = MARKED.exec(withoutExponent(typed)) ?? [];
  const parts = DECIMAL_POINT.exec(number) ?? DECIMAL_COMMA.exec(number);
  if (!parts || number === '') return undefined;
  const [, rupees = '', fraction = ''] = parts;
  const paise = Number(rupees.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  if (!Number.isSafeInteger(paise)) return undefined;
  const marks = before + after;
  if (/dr|-|^\(\)$/.test(marks)) return { paise, side: 'debit' };
  return { paise, side: /cr|\+/.test(marks) ? 'credit' : undefined };
}
