import { ok } from '../../../../test/support/client.ts';
import { addMeet, enter, freeze } from '../../../../test/support/meet.ts';

export const tables = {
  meetPdfs: { inFile: null },
  meetPdfEntries: { inFile: (file) => file.profiles[0].meetPdfs, leftOut: 'pdfId' },
};

export async function personWithRows(site) {
  const [bride, meetId] = [await site.bride(), await addMeet(site)];
  await enter(bride, meetId);
  await freeze(site, meetId);
  await ok(site.admin.post(`/api/admin/meets/${meetId}/pdfs`, { kind: 'badges' }));
  return bride;
}
