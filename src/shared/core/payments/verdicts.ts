/** Why a credit on a statement does not prove that the money is there. */
export const creditDoubts = ['reversed', 'failed', 'pending', 'unbalanced'] as const;
export type CreditDoubt = (typeof creditDoubts)[number];

export const claimVerdicts = [
  'matched',
  'wrongAmount',
  'largerCredit',
  'referenceReused',
  'contested',
  'noCredit',
  'onlyDebit',
  'noReference',
  ...creditDoubts,
] as const;
export type ClaimVerdict = (typeof claimVerdicts)[number];

export function isMoneyGone(verdict: ClaimVerdict | null | undefined): verdict is 'reversed' | 'failed' {
  return verdict === 'reversed' || verdict === 'failed';
}
