import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';
import { run } from '../../../../test/support/program.ts';
import { openSite, storage } from '../../../../test/support/site.ts';
import { sendTable, usersOf } from '../../../../test/support/tables.ts';

const PATH = '/api/admin/profile-imports';
const HEADINGS = "Name,Gender,DOB,Mobile,Father's Name,Father's Mobile";

test('a sheet is previewed, added once whatever the families then do, and undone where nobody has worked on it', async () => {
  const site = await openSite();
  const { admin } = site;
  const [parent, other] = [await site.member('noClaim', {}, { phone: '5550200009' }), await site.bride()];
  const existing = await ok(other.get(`/api/profiles/${other.profileId}`));
  const { name, birthDate } = existing.details ?? existing;
  const { accountId } = await ok(
    admin.post('/api/admin/enrolments', { name: 'Gone Mehta', phone: '5550200008' }),
  );
  await ok(admin.delete(`/api/admin/accounts/${accountId}`));
  const sheet = `${HEADINGS}
Riddhi Kale,F,01/02/1997,5550200001,Dilip Kale,5550200003
Siddhi Kale,F,01/02/1997,5550200002,Dilip Kale,5550200003
Ridhi Dilip Kale,,01/02/1997,5550200004,,
Uma Soni,F,,5550200009,,
Dev Soni,M,,5550200009,,
Anil Rao,M,,5550200005,,
Anil Rao,M,,5550200005,,
${name},,${birthDate},5550200006,,
,F,,5550200007,,
Lata Oak,F,,,,
Mini Oak,F,20/01/2015,5550200007,,
Tara Mehta,F,,5550200008,Gone Mehta,`;
  const rowsOf = (table) => site.services.db.selectFrom(table).selectAll().execute();
  const send = (query = '') => sendTable(admin, `${PATH}${query}`, sheet);
  const verdicts = ({ rows }) => rows.map(({ action, problem }) => problem?.code ?? action);
  const refused = [
    'biodataRepeated',
    'biodataHasProfile',
    'biodataNoName',
    'familyContactMissing',
    'biodataUnderAge',
    'familyFormer',
  ];
  const drafts = async () =>
    Object.fromEntries(
      (await rowsOf('profiles')).flatMap((row) => (row.draft ? [[JSON.parse(row.draft).name, row]] : [])),
    );

  const preview = await ok(send('/preview'));
  expect(verdicts(preview)).toEqual(['add', 'add', 'biodataRepeated', 'add', 'add', 'add', ...refused]);
  expect(preview.counts).toEqual({ add: 5, same: 0, refuse: 7, newAccounts: 2 });
  expect(preview.rows[1].account).toEqual({ name: 'Dilip Kale', phone: '+915550200003', isNew: true });
  expect(verdicts(await ok(send('/preview?admit=3,7,12')))).toEqual(verdicts(preview).with(2, 'add'));
  expect((await send(`?plan=${preview.plan}&admit=3`)).body.code).toBe('biodatasOutdated');
  expect((await send('?columns=1:salary')).body.code).toBe('biodataFieldUnknown');
  expect(await drafts()).toEqual({});

  const { batchId } = await ok(send(`?plan=${preview.plan}&fileName=form.csv`));
  const added = await drafts();
  expect(added['Riddhi Kale'].accountId).toBe(added['Siddhi Kale'].accountId);
  expect(added['Uma Soni'].accountId).toBe(parent.id);
  expect(await ok(send(`?plan=${preview.plan}`))).toMatchObject({ batchId, counts: { add: 0, same: 5 } });

  await ok(
    parent.patch(`/api/profiles/${added['Uma Soni'].id}/draft`, { answers: { name: 'Umabai Patil' } }),
  );
  await ok(parent.delete(`/api/profiles/${added['Dev Soni'].id}`));
  await ok(admin.upload(`/api/profiles/${added['Siddhi Kale'].id}/photos`, await anyPhoto()));
  expect(verdicts(await ok(send()))).toEqual([
    'same',
    'same',
    'biodataHasProfile',
    'same',
    'biodataErased',
    'same',
    ...refused,
  ]);
  expect(await site.logged('profileImport.added')).toHaveLength(1);

  const undo = () => ok(admin.post(`${PATH}/${batchId}/undo`));
  const undone = {
    fileName: 'form.csv',
    isUndone: true,
    erased: 2,
    gone: 1,
    kept: ['Siddhi Kale', 'Umabai Patil'],
  };
  expect([await undo(), await undo()]).toMatchObject([undone, undone]);
  expect(await site.logged('profileImport.undone')).toHaveLength(1);
  expect((await usersOf(admin, 'status=notJoined')).map((user) => user.name)).toEqual(['Dilip Kale']);
  expect(verdicts(await ok(send('/preview')))).toEqual([
    'add',
    'same',
    'biodataRepeated',
    'same',
    'biodataErased',
    'add',
    ...refused,
  ]);

  const file = join(site.dataDir, 'paid.csv');
  writeFileSync(file, 'Who,Mobile,Ward\nNeha Apte,5550200011,East');
  const { output } = await run(
    ['import', 'profiles', file, '--column', 'name=1', '--paid', 'At the melava'],
    site.env,
  );
  expect(output).toMatch(/not imported: Ward \(3\).*Added 1 with 1 new/s);
  const profileId = (await drafts())['Neha Apte'].id;
  expect(await rowsOf('payments')).toContainEqual(
    expect.objectContaining({ subjectId: profileId, method: 'waiver', reason: 'At the melava' }),
  );
});

test('a dry run prints the details of each row, before the association is set up', async () => {
  const { env } = await storage();
  const file = join(env.DATA_DIR, 'biodatas.txt');
  writeFileSync(
    file,
    `Name: Asha Rao\nDOB: 7.3.96\nHeight: 5'4"\nIncome: 12 LPA\nTime of birth: 6.20\nMobile: 5550200001\n\nName: Dev Rao\nHeight: 170 cm`,
  );
  const { output } = await run(['import', 'profiles', file, '--dry-run', '--json'], env);
  const { rows } = JSON.parse(output);
  expect(rows).toMatchObject([
    { line: 1, problem: null, warnings: [expect.stringContaining('morning or evening')] },
    { line: 8, problem: expect.stringContaining('no phone'), warnings: [] },
  ]);
  expect(rows[0].details).toEqual({
    name: 'Asha Rao',
    birthDate: '1996-03-07',
    heightInches: 64,
    annualIncome: 12,
    mobile: '+915550200001',
  });
});
