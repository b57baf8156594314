import type { Feature } from '../../platform/feature.ts';
import { tidyPdfs } from '../../platform/pdf/serve-pdfs.ts';
import { pdfFiles } from '../../platform/pdf/stored-pdf.ts';
import { addMeetPdfs } from './migrations.ts';
import { meetPdfs, pdfsWith, withdrawPdfsWith } from './removal.ts';
import { meetPrintRoutes } from './routes.ts';

export const meetPrint: Feature = {
  tables: ['meetPdfs', 'meetPdfEntries'],
  notBackedUp: ['meetPdfs', 'meetPdfEntries'],
  migrations: { '014-meet-print': addMeetPdfs },
  files: [pdfFiles(meetPdfs)],
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  routes: meetPrintRoutes,
  jobs: [{ name: 'meetPdfs', every: 'process', run: (services) => tidyPdfs(services, meetPdfs) }],
  onMeetEntryHidden: withdrawPdfsWith,
  onPrintWithdrawn: (tx, profileId, actor) => withdrawPdfsWith(tx, { profileId }, 'booklet', actor),
  profileData: async (db, { id }) => ({
    meetPdfs: (await pdfsWith(db, id)).map(({ title, createdAt, expiresAt }) => ({
      title,
      createdAt,
      expiresAt,
    })),
  }),
  automaticLogCodes: ['meetPrint.withdrawn'],
};
