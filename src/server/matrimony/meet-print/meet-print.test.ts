import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { setAvailability, withoutMail } from '../../../../test/support/matchmaking.ts';
import { addMeet, enter, freeze } from '../../../../test/support/meet.ts';
import { pagesOf, photosIn, textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { until } from '../../../../test/support/wait.ts';

const inOrder = (...parts) => new RegExp(parts.join('[^]*'));

test('a meet’s PDFs bear the frozen numbers, hold only who agreed, and go when one of them withdraws', async () => {
  const site = await openSite(withoutMail);
  const { admin } = site;
  const meetId = await addMeet(site, { title: 'Winter Meet' });
  const pdfs = `/api/admin/meets/${meetId}/pdfs`;
  const stored = async () => (await ok(admin.get(pdfs))).items;
  const kinds = async () => (await stored()).map(({ kind }) => kind).sort();
  const refusal = async (kind) => (await admin.post(pdfs, { kind })).body.code;
  async function print(kind) {
    const { id } = await ok(admin.post(pdfs, { kind }));
    await until(async () => (await stored()).find((pdf) => pdf.id === id).status !== 'making');
    return (await admin.get(`/api/admin/meet-pdfs/${id}/meet.pdf`)).bytes;
  }

  const anita = await site.bride({ name: 'Anita Kale', mobile: '9811100001', annualIncome: 37 });
  const bela = await site.bride({ name: 'Joshi Bela Ramesh', fathersName: 'रमेश जोशी' });
  const sudha = await site.bride({ name: 'Dr. R. Sudha', mobile: '9811100003', location: 'Salem' });
  const mohan = await site.groom({ name: 'Mohan Kumar Rao', fathersName: 'Mohan Prasad Rao' });
  const consent = { details: true, photo: true, contacts: true };
  await ok(anita.put(`/api/profiles/${anita.profileId}/print-consent`, consent));
  await enter(anita, meetId);
  await enter(bela, meetId, { booklet: false });
  await enter(sudha, meetId, { stage: false, screenPhoto: false });
  await enter(mohan, meetId, { bookletPhoto: true });
  expect(await refusal('badges')).toBe('meetPdfTooEarly');
  await freeze(site, meetId);
  expect(await refusal('supplement')).toBe('meetPdfEmpty');
  const aarti = await site.bride({ name: 'Aarti Late' });
  await enter(aarti, meetId, { bookletPhoto: true });

  // A second tap gets the same one.
  const [first, second] = await Promise.all([1, 2].map(() => ok(admin.post(pdfs, { kind: 'booklet' }))));
  expect(second.id).toBe(first.id);
  expect(await refusal('badges')).toBe('meetPdfInMaking');
  const booklet = await print('booklet');
  expect(textOf(booklet)).toMatch(
    inOrder('101\nAnita Kale', '102\nDr. R. Sudha', '501\nMohan Kumar Rao', 'Index'),
  );
  expect(textOf(booklet)).not.toMatch(/Bela|Aarti|9811100003/);
  expect(textOf(booklet)).toContain('9811100001');
  // Only Mohan agreed to a photo in this booklet. Anita's consent is for the ordinary one.
  expect(photosIn(booklet)).toHaveLength(1);
  expect((await ok(admin.get(pdfs))).counts[0]).toEqual({ kind: 'booklet', count: 3, withoutPhoto: 2 });
  expect(textOf(booklet)).toContain('Brides: 101 to 102');
  const supplementPdf = await print('supplement');
  expect(photosIn(supplementPdf)).toHaveLength(1);
  const supplement = textOf(supplementPdf);
  expect(supplement).toContain('104\nAarti Late');
  expect(supplement).toMatch(/^Brides: 104$/m);
  expect(supplement).not.toContain('Anita');

  const badges = textOf(await print('badges'));
  expect(badges).toMatch(
    inOrder('101\nAnita\n', '102\nSudha\nSalem', '103\nBela\n', '104\nAarti', '501\nMohan\n'),
  );
  expect(badges).not.toMatch(/Kale|98111|19\d\d/);
  expect(textOf(await print('lateBadges')).match(/^\d+$/gm)).toEqual(['104']);
  const sheet = textOf(await print('hostSheet'));
  for (const name of ['Anita Kale', 'Joshi Bela', 'Aarti Late', 'Mohan Kumar']) expect(sheet).toContain(name);
  expect(sheet).not.toMatch(/Sudha|98111|19\d\d|37/);

  const badge = (number) => admin.get(`/api/admin/meets/${meetId}/badge.pdf?number=${number}`);
  expect(pagesOf((await badge('१०२')).bytes).map(({ text }) => text.match(/^\d+$/gm))).toEqual([['102']]);
  expect((await badge('499')).body.errors).toMatchObject([{ code: 'noBadgeWithNumber' }]);
  for (const [code, count] of Object.entries({ made: 5, downloaded: 5, badgeMade: 1 }))
    expect(await site.logged(`meetPrint.${code}`), code).toHaveLength(count);

  await ok(anita.put(`/api/profiles/${anita.profileId}/print-consent`, { ...consent, contacts: false }));
  expect(await kinds()).toEqual(['badges', 'hostSheet', 'lateBadges', 'supplement']);
  expect((await admin.get(`/api/admin/meet-pdfs/${first.id}/meet.pdf`)).status).toBe(404);
  await enter(aarti, meetId, { bookletPhoto: true, stage: false });
  expect(await kinds()).toEqual(['badges', 'lateBadges', 'supplement']);
  await ok(setAvailability(bela, 'paused'));
  expect(await kinds()).toEqual(['lateBadges', 'supplement']);
  await enter(aarti, meetId, { bookletPhoto: false, stage: false });
  expect(await kinds()).toEqual(['lateBadges']);
  await ok(aarti.delete(`/api/profiles/${aarti.profileId}`));
  expect(await kinds()).toEqual([]);
  expect((await site.logged('meetPrint.withdrawn')).map(({ username }) => username)).toEqual(
    [aarti, aarti, bela, aarti, anita].map(({ username }) => username),
  );
  expect((await badge('103')).status).toBe(400);
});
