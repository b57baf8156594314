import { asciiDigits } from '../../platform/text.ts';

/** Inches, from the form's `5'10`. */
export function parseHeight(text: string): number | undefined {
  const parts = /^(\d)'(\d{0,2})"?$/.exec(asciiDigits(text).replace(/\s/g, ''));
  if (!parts || Number(parts[2]) > 11) return undefined;
  return Number(parts[1]) * 12 + Number(parts[2]);
}

export function splitHeight(total: number): { feet: number; inches: number } {
  return { feet: Math.floor(total / 12), inches: total % 12 };
}
