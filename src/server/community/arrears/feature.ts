import { readPersonOfAccount } from '../../core/people/queries.ts';
import { deleteRows, findRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { tidyPdfs } from '../../platform/pdf/serve-pdfs.ts';
import { pdfFiles } from '../../platform/pdf/stored-pdf.ts';
import { addArrears } from './migrations.ts';
import { whileOwed } from './reminders.ts';
import { arrearsRoutes } from './routes.ts';
import { voterLists, withdrawListsWith } from './voter-lists.ts';

export const arrears: Feature = {
  tables: ['duesReminders', 'voterLists'],
  notBackedUp: ['voterLists'],
  migrations: { '010-arrears': addArrears },
  files: [pdfFiles(voterLists)],
  routes: arrearsRoutes,
  jobs: [{ name: 'voterLists', every: 'process', run: (services) => tidyPdfs(services, voterLists) }],
  automaticLogCodes: ['voters.withdrawn'],
  stillTrue: { duesReminder: whileOwed },
  async personalData({ db }, account) {
    const reminders = await listRows(db, 'duesReminders', {
      personId: (await readPersonOfAccount(db, account.id)).id,
    });
    return { duesReminders: reminders.map(({ mailedAt, whatsAppAt }) => ({ mailedAt, whatsAppAt })) };
  },
  mergeAccount: null,
  async mergePerson({ db }, from, to) {
    if (await findRow(db, 'duesReminders', { personId: to.id }))
      await deleteRows(db, 'duesReminders', { personId: from.id });
    else await updateRows(db, 'duesReminders', { personId: from.id }, { personId: to.id });
  },
  onPersonErasing: withdrawListsWith,
};
