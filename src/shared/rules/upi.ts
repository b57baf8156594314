import { asciiDigits } from './text.ts';

export function isUpiId(text: string): boolean {
  return /^[\w.-]{2,100}@[a-z][a-z0-9.]{1,63}$/i.test(text);
}

/** Built by hand: URLSearchParams escapes the @ and writes spaces as +, which some UPI apps refuse. */
export function upiLink(payment: { upiId: string; payee: string; paise: number; note: string }): string {
  const payee = encodeURIComponent([...payment.payee].slice(0, 50).join(''));
  const amount = (payment.paise / 100).toFixed(2);
  return `upi://pay?pa=${payment.upiId}&pn=${payee}&am=${amount}&cu=INR&tn=${encodeURIComponent(payment.note)}`;
}

/**
 * A UPI reference of 12 digits, or a NEFT or RTGS one, which begins with the bank's letters and has 16 or 22
 * characters. A payment app's own transaction ID is neither, and appears on no statement.
 */
export function parseReference(text: string): string | undefined {
  const reference = asciiDigits(text)
    .replace(/[\s-]/g, '')
    .toUpperCase()
    .replace(/^(UTR|RRN)(NO\.?)?:?/, '');
  return /^(\d{12}|[A-Z]{4}[A-Z0-9]{2}\d{10}(\d{6})?|N\d{15})$/.test(reference) ? reference : undefined;
}
