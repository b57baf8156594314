export async function acts(act, site) {
  const tells = await site.treasurer();
  await act('POST /api/admin/year-end/close', { body: { year: 2020 } });
  await act('POST /api/admin/year-end/reopen', { body: { year: 2020, reason: 'A late cheque' }, tells });
}

/** They start a process, so their own test checks the log. */
export const exempt = ['POST /api/admin/year-end/workbook', 'POST /api/admin/year-end/summary'];
