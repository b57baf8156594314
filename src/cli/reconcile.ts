import { readStatementApart, reconcile, recordMatches } from '../server/features/statements/reconcile.ts';
import { words } from '../shared/messages/server-words.ts';
import { formatRupees } from '../shared/rules/display.ts';
import { readTableFile } from './read-table-file.ts';
import { withInstallation } from './with-installation.ts';

export async function reconcileFile(
  path: string,
  { dryRun, json }: { dryRun?: boolean; json?: boolean },
): Promise<void> {
  const content = await readTableFile(path);
  await withInstallation(async ({ db, write }) => {
    const statement = await readStatementApart(content);
    const { matches, waiting } = await (dryRun
      ? reconcile(db, statement)
      : write((tx) => recordMatches(tx, null, statement)));
    if (json) {
      const credits = matches.map(({ credit: { date, amountPaise, references }, payments, leftPaise }) => {
        const claims = payments.map(({ id }) => id);
        return {
          date,
          amount: amountPaise / 100,
          references,
          claim: claims[0] ?? null,
          claims,
          left: leftPaise / 100,
        };
      });
      return console.log(JSON.stringify({ credits }));
    }
    for (const { payment, verdict } of waiting) {
      console.log(
        [payment.payerName, formatRupees(payment.amountPaise), words(`statements.verdicts.${verdict}`)].join(
          '  ',
        ),
      );
    }
    const matched = waiting.filter(({ verdict }) => verdict === 'matched').length;
    console.log(
      words('terminal.reconcile.summary', { credits: matches.length, matched, waiting: waiting.length }),
    );
    console.log(words(dryRun ? 'terminal.reconcile.dryRun' : 'terminal.reconcile.next'));
  });
}
