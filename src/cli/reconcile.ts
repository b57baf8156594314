import { recordMatches } from '../server/core/statements/commands.ts';
import { reconcile } from '../server/core/statements/reconcile.ts';
import { runStatementTask } from '../server/core/statements/tasks.ts';
import { statementRemarks } from '../shared/core/statements/statement-remarks.ts';
import { formatRupees } from '../shared/platform/display.ts';
import { inEnglish } from '../shared/platform/translator.ts';
import { readTableFile } from './read-table-file.ts';
import { withInstallation } from './with-installation.ts';

export async function reconcileFile(
  path: string,
  { dryRun, json }: { dryRun?: boolean; json?: boolean },
): Promise<void> {
  const content = await readTableFile(path);
  await withInstallation(async ({ db, write }) => {
    const statement = await runStatementTask(db, content);
    const { matches, waiting, flagged } = await (dryRun
      ? reconcile(db, statement)
      : write((tx) => recordMatches(tx, null, statement)));
    if (json) {
      const credits = matches.map(
        ({ credit: { date, amountPaise, references, doubt }, payments, leftPaise }) => {
          const claims = payments.map(({ id }) => id);
          return {
            date,
            amount: amountPaise / 100,
            references,
            claim: claims[0] ?? null,
            claims,
            left: leftPaise / 100,
            reversed: doubt !== undefined && doubt !== 'unbalanced',
            doubt: doubt ?? null,
          };
        },
      );
      const { balance, ignoredColumns, strayReversals } = statement;
      const flaggedIds = flagged.map(({ payment }) => payment.id);
      return console.log(
        JSON.stringify({ credits, flagged: flaggedIds, balance, ignoredColumns, strayReversals }),
      );
    }
    for (const { payment, verdict } of waiting) {
      const amount = formatRupees(payment.amountPaise);
      console.log([payment.payerName, amount, inEnglish(`statements.verdicts.${verdict}`)].join('  '));
    }
    if (flagged.length > 0) console.log(inEnglish('statements.flagged'));
    for (const { payment, verdict } of flagged)
      console.log(
        [payment.payerName, payment.receiptNumber, inEnglish(`statements.verdicts.${verdict}`)].join('  '),
      );
    for (const { key, values } of statementRemarks(statement))
      console.log(inEnglish(`statements.remarks.${key}`, values));
    const matched = waiting.filter(({ verdict }) => verdict === 'matched').length;
    console.log(
      inEnglish('terminal.reconcile.summary', { credits: matches.length, matched, waiting: waiting.length }),
    );
    console.log(inEnglish(dryRun ? 'terminal.reconcile.dryRun' : 'terminal.reconcile.next'));
  });
}
