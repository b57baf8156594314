import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { readSettings, readTranslator } from '../../core/association/queries.ts';
import { receiptOf } from '../../core/payments/receipts.ts';
import { nameDownload } from '../../platform/http/download.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { runTask, TABLE_TASK } from '../../platform/tasks/run-task.ts';
import { changeDonor, recordDonation } from './commands.ts';
import type { run } from './donor-sheet-task.ts';
import { presentFunds, saveFund } from './funds.ts';
import { listDonations, presentDonation, readDonation } from './queries.ts';
import { donationTotals } from './year.ts';

export function donationsRoutes(route: Route, { db, write, config }: Services): void {
  route('GET /api/admin/funds', async ({ caller }) => ({
    funds: await presentFunds(db, await readTranslator(db, caller)),
    hasDonations: (await readSettings(db)).hasDonations,
  }));
  route('PUT /api/admin/funds/{id}', ({ caller, params, body }) =>
    write((tx) => saveFund(tx, caller, params.id, body)),
  );

  route('POST /api/admin/donations', async ({ caller, body }) => {
    const payment = await write((tx) => recordDonation(tx, caller, body));
    return { id: payment.id, receiptNumber: receiptOf(payment).number };
  });
  route('GET /api/admin/donations', ({ query }) => listDonations(db, query));
  route('GET /api/admin/donations/{id}', async ({ caller, params }) =>
    presentDonation(db, await readTranslator(db, caller), await readDonation(db, params.id)),
  );
  route('PUT /api/admin/donations/{id}/donor', ({ caller, params, body }) =>
    write((tx) => changeDonor(tx, caller, params.id, body)),
  );

  route('GET /api/admin/donation-totals', ({ query }) => donationTotals(db, query.year));
  route('POST /api/admin/donor-sheet', async ({ caller, body: { year, format }, reply }) => {
    const { language } = await readTranslator(db, caller);
    const file = await runTask<typeof run>(
      'community/donations/donor-sheet-task',
      {
        config,
        year,
        format,
        language,
      },
      TABLE_TASK,
    );
    const name = nameOfFinancialYear(year);
    await write((tx) => tx.log(caller, 'donation.sheetDownloaded', null, { year: name }));
    nameDownload(reply, `donors-${name}.${format}`);
    return file;
  });
}
