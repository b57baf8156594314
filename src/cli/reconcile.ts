import { findPurpose } from '../server/core/payments/handlers.ts';
import { recordMatches } from '../server/core/statements/commands.ts';
import { reconcile } from '../server/core/statements/reconcile.ts';
import { runStatementTask } from '../server/core/statements/tasks.ts';
import { FIRST_PURPOSE } from '../shared/core/payments/statuses.ts';
import { statementRemarks } from '../shared/core/statements/statement-remarks.ts';
import { formatRupees } from '../shared/platform/display.ts';
import { inEnglish, translatorOf } from '../shared/platform/translator.ts';
import { readTableFile } from './read-table-file.ts';
import { withInstallation } from './with-installation.ts';

export async function reconcileFile(
  path: string,
  { dryRun, json, allPurposes }: { dryRun?: boolean; json?: boolean; allPurposes?: boolean },
): Promise<void> {
  const content = await readTableFile(path);
  const purpose = allPurposes ? undefined : FIRST_PURPOSE;
  await withInstallation(async ({ db, write, features }) => {
    const statement = await runStatementTask(db, content);
    const { matches, waiting, flagged } = await (dryRun
      ? reconcile(db, statement, purpose)
      : write((tx) => recordMatches(tx, null, statement, purpose)));
    if (json) {
      const credits = matches.map(
        ({ credit: { date, amountPaise, references, doubt }, payments, leftPaise }) => {
          const claims = payments
            .filter((payment) => !purpose || payment.purpose === purpose)
            .map(({ id }) => id);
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
      const title = findPurpose(features, payment.purpose)?.title(translatorOf('en')) ?? payment.purpose;
      console.log(
        [
          payment.payerName,
          amount,
          ...(allPurposes ? [title] : []),
          inEnglish(`statements.verdicts.${verdict}`),
        ].join('  '),
      );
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
