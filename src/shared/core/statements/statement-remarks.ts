import type { StatementReview } from './contract.ts';

type RemarkKey = 'balanceGaps' | 'balanceAgrees' | 'noBalance' | 'strayReversals' | 'ignoredColumns';

interface Remark {
  key: RemarkKey;
  values: { lines: string; columns: string };
}

const LINES_NAMED = 10;

function listOf(lines: number[]): string {
  return [...lines.slice(0, LINES_NAMED), ...(lines.length > LINES_NAMED ? ['…'] : [])].join(', ');
}

/** What the screen and the command line say of the file itself. */
export function statementRemarks({
  balance,
  strayReversals,
  ignoredColumns,
}: Pick<StatementReview, 'balance' | 'strayReversals' | 'ignoredColumns'>): Remark[] {
  const withoutGaps = balance.agreeing > 0 ? 'balanceAgrees' : 'noBalance';
  const remark = (key: RemarkKey, lines: number[] = []): Remark => ({
    key,
    values: { lines: listOf(lines), columns: ignoredColumns.join(', ') },
  });
  return [
    remark(balance.gaps.length > 0 ? 'balanceGaps' : withoutGaps, balance.gaps),
    ...(strayReversals.length > 0 ? [remark('strayReversals', strayReversals)] : []),
    ...(ignoredColumns.length > 0 ? [remark('ignoredColumns')] : []),
  ];
}
