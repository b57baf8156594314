import type { Translator } from '../../../shared/platform/translator.ts';
import { findRow, insertRow } from '../../platform/db/rows.ts';
import { Problem } from '../../platform/http/problem.ts';
import { tidyPdfs, watchMaking } from '../../platform/pdf/serve-pdfs.ts';
import { newPdf, type PdfKind, type StoredPdf, withdrawPdf } from '../../platform/pdf/stored-pdf.ts';
import { wordDate } from '../../platform/pdf/wording.ts';
import type { Services } from '../../platform/services.ts';
import { runTask } from '../../platform/tasks/run-task.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { versionOf } from '../../platform/versions.ts';
import { type Electorate, readElectorate } from './voters.ts';
import type { run } from './voters-task.ts';

function digestOfVoters({ voters }: Electorate): string {
  return versionOf({ voters });
}

export const voterLists: PdfKind = {
  table: 'voterLists',
  topic: 'voterLists',
  logCodes: { downloaded: 'voters.downloaded', deleted: 'voters.deleted', withdrawn: 'voters.withdrawn' },
  async isOutdated(db, { id }) {
    const list = await findRow(db, 'voterLists', { id });
    return !!list && list.votersDigest !== digestOfVoters(await readElectorate(db, list.asOf));
  },
  // The digest is all that is kept of who is in it.
  deleteEntries: async () => {},
};

/** An erasure does not wait for a list to be found out of date. One that has changed may hold the person too. */
export async function withdrawListsWith(
  tx: Transaction,
  person: { id: string },
  actor: Actor | null,
): Promise<void> {
  for (const { id, asOf, votersDigest } of await tx.db.selectFrom('voterLists').selectAll().execute()) {
    const now = await readElectorate(tx.db, asOf);
    if (votersDigest !== digestOfVoters(now) || now.voters.some(({ personId }) => personId === person.id))
      await withdrawPdf(tx, voterLists, id, actor);
  }
}

export function countVoters({ voters }: Electorate): number {
  if (voters.length === 0) throw new Problem(409, 'noVoters');
  return voters.length;
}

/** Answers at once. The making goes on in a process of its own. */
export async function startVoterList(
  services: Services,
  actor: Actor,
  translator: Translator,
  { id, asOf }: { id: string; asOf: string },
): Promise<StoredPdf> {
  await tidyPdfs(services, voterLists);
  const electorate = await readElectorate(services.db, asOf);
  const title = translator.say('voters.named', { date: wordDate(translator, asOf) });
  const { list, isNew } = await services.write(async (tx) => {
    const earlier = await findRow(tx.db, 'voterLists', { id });
    if (earlier) return { list: earlier, isNew: false };
    if (await findRow(tx.db, 'voterLists', { status: 'making' })) throw new Problem(409, 'voterListInMaking');
    const count = countVoters(electorate);
    await tx.log(actor, 'voters.made', null, { count, asOf });
    tx.markStale('voterLists');
    const row = { ...newPdf(tx, id, title, count), asOf, votersDigest: digestOfVoters(electorate) };
    return { list: await insertRow(tx.db, 'voterLists', row), isNew: true };
  });
  if (isNew) {
    const input = { id, electorate, language: translator.language, config: services.config };
    const limits = { megabytes: 256, seconds: 900, idleSeconds: 15 };
    watchMaking(
      services,
      voterLists,
      id,
      runTask<typeof run>('community/arrears/voters-task', input, limits),
    );
  }
  return list;
}
