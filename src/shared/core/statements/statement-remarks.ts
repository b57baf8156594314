import type { StatementReview } from './contract.ts';

type Checks = Pick<StatementReview, 'balance' | 'hasBalances' | 'strayReversals' | 'ignoredColumns'>;
type BalanceKey = 'balanceGaps' | 'balanceAgrees' | 'oneBalance' | 'noBalance';

interface Remark {
  key: BalanceKey | 'strayReversals' | 'ignoredColumns';
  values: { lines: string; columns: string };
}

const LINES_NAMED = 10;

function listOf(lines: number[]): string {
  return [...lines.slice(0, LINES_NAMED), ...(lines.length > LINES_NAMED ? ['…'] : [])].join(', ');
}

function balanceKeyOf({ balance, hasBalances }: Checks): BalanceKey {
  if (balance.gaps.length > 0) return 'balanceGaps';
  if (balance.agreeing > 0) return 'balanceAgrees';
  return hasBalances ? 'oneBalance' : 'noBalance';
}

/** What the screen and the command line say of the file itself. */
export function statementRemarks(checks: Checks): Remark[] {
  const { balance, strayReversals, ignoredColumns } = checks;
  const remark = (key: Remark['key'], lines: number[] = []): Remark => ({
    key,
    values: { lines: listOf(lines), columns: ignoredColumns.join(', ') },
  });
  return [
    remark(balanceKeyOf(checks), balance.gaps),
    ...(strayReversals.length > 0 ? [remark('strayReversals', strayReversals)] : []),
    ...(ignoredColumns.length > 0 ? [remark('ignoredColumns')] : []),
  ];
}
