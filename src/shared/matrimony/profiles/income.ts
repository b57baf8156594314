import { parseNumber } from '../../platform/text.ts';

export const RUPEES_IN_LAKH = 100_000;
export const LAKHS_IN_CRORE = 100;

export function parseLakhs(text: string): number | undefined {
  return parseNumber(text.trim().replace(/(lakhs?|lacs?|lpa|l|लाख|લાખ)$/i, ''));
}
