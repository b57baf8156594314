import { afterEach, expect, test, vi } from 'vitest';
import { contract } from '../src/shared/platform/api.ts';
import { turnOnTwoStep } from './support/authenticator.ts';
import { ok } from './support/client.ts';
import { anyPhoto } from './support/pictures.ts';
import { openSite } from './support/site.ts';
import { statementOf } from './support/tables.ts';
import { until } from './support/wait.ts';

afterEach(() => vi.useRealTimers());

test('every admin act is logged, and the person affected is told by mail', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  const done = new Set();
  async function act(key, { id = '', body = undefined, tells = undefined, file = undefined } = {}) {
    const [method, path] = key.split(' ');
    await site.mailIsSent();
    const [logBefore, mailsBefore] = [
      await ok(admin.get('/api/admin/logs')),
      mailbox.to(tells?.email).length,
    ];
    const { upload } = contract[key];
    const answer = await ok(
      upload
        ? admin.upload(path, file ?? (await anyPhoto()), { method, field: upload })
        : admin.send(method, path.replace('{id}', id), body),
    );
    const { rows } = await ok(admin.get('/api/admin/logs'));
    expect(rows[0].username, key).toBe('asha');
    expect(rows[0].at, key).not.toBe(logBefore.rows[0].at);
    if (tells) await mailbox.waitFor(tells.email, /./, mailsBefore + 1);
    done.add(key);
    return answer;
  }
  const reason = { reason: 'A reason' };

  const [first, second] = [await site.incoming(), await site.incoming()];
  await act('POST /api/admin/accounts/{id}/approve', { id: first.id, tells: first });
  await act('POST /api/admin/approvals', { body: { ids: [second.id] }, tells: second });
  await act('PATCH /api/admin/accounts/{id}', { id: first.id, body: { name: 'Corrected' }, tells: first });
  await turnOnTwoStep(first);
  await act('DELETE /api/admin/accounts/{id}/two-step', { id: first.id, tells: first });
  await act('POST /api/admin/accounts/{id}/reset-link', { id: first.id, tells: first });
  await act('POST /api/admin/admins', { body: { login: first.email }, tells: first });
  await act('PATCH /api/admin/admins/{id}', { id: first.id, body: { paymentsOnly: true }, tells: first });
  await act('DELETE /api/admin/admins/{id}', { id: first.id, tells: first });
  await act('DELETE /api/admin/accounts/{id}', { id: first.id, tells: first });
  for (const verdict of ['approve', 'reject']) {
    const payer = await site.member('paymentUnderReview');
    await act(`POST /api/admin/payments/{id}/${verdict}`, {
      id: payer.paymentId,
      body: reason,
      tells: payer,
    });
  }
  const [claimant, excused] = [await site.member('paymentUnderReview'), await site.member()];
  const ofClaim = { id: claimant.paymentId, tells: claimant };
  const [{ reference }] = (await ok(admin.get('/api/admin/payments'))).rows;
  const day = '2026-01-05';
  await act('POST /api/admin/statements', { file: statementOf([day, reference, 501]) });
  await act('PUT /api/admin/statement-layout', {
    body: { headings: ['When', 'What', 'In'], columns: { date: 0, narration: 1, credit: 2 } },
  });
  await act('PUT /api/admin/payments/{id}/credit', {
    id: claimant.paymentId,
    body: { date: day, amountPaise: 50_100, narration: 'Deposit', references: [] },
  });
  await act('POST /api/admin/payment-approvals', { ...ofClaim, body: { ids: [claimant.paymentId] } });
  await act('POST /api/admin/payments/{id}/refund', {
    ...ofClaim,
    body: { ...reason, amountPaise: 100, refundedOn: day },
  });
  await act('POST /api/admin/payments/{id}/cancel', { ...ofClaim, body: reason });
  await act('POST /api/admin/payments', {
    body: { ...reason, method: 'waiver', accountId: excused.id },
    tells: excused,
  });

  const listed = { name: 'Ramesh Shah', phone: '5550100001', email: 'ramesh@example.org' };
  await act('POST /api/admin/imports', { file: 'Name,Phone,Email\nSita Rao,5550100002,sita@example.org' });
  await act('POST /api/admin/invitations/mail', { tells: { email: 'sita@example.org' } });
  await act('POST /api/admin/imports/{id}/undo', (await ok(admin.get('/api/admin/roll'))).imports[0]);
  const { accountId } = await act('POST /api/admin/enrolments', { body: listed, tells: listed });
  await act('POST /api/admin/accounts/{id}/invitation', { id: accountId, tells: listed });

  const noEmail = { name: 'Kanta Shah', phone: '5550100003' };
  const waiting = await ok(admin.post('/api/admin/enrolments', noEmail));
  await ok(site.guest().post('/api/password-resets', { email: noEmail.phone }));
  await act('DELETE /api/admin/reset-requests/{id}', { id: waiting.accountId });

  const [returned, owner] = [await site.member('submitted'), await site.member('submitted')];
  await act('POST /api/admin/profiles/{id}/return', {
    id: returned.profileId,
    body: reason,
    tells: returned,
  });
  const ofOwner = { id: owner.profileId, body: { ...reason, newFee: true }, tells: owner };
  for (const action of ['approve', 'suspend', 'unsuspend'])
    await act(`POST /api/admin/profiles/{id}/${action}`, ofOwner);
  await act('PUT /api/admin/profiles/{id}/checks', {
    ...ofOwner,
    body: { phoneChecked: true, idSeen: false },
  });
  await ok(
    owner.put(`/api/profiles/${owner.profileId}/print-consent`, {
      details: true,
      photo: false,
      contacts: false,
    }),
  );
  await act('DELETE /api/admin/booklets/{id}', await act('POST /api/admin/booklets', { body: {} }));
  const reporter = await site.groom();
  const { number } = await ok(owner.get(`/api/profiles/${owner.profileId}`));
  for (const [action, tells] of Object.entries({ close: reporter, suspend: owner })) {
    await ok(reporter.post('/api/reports', { number, reason: 'fake' }));
    const [{ id }] = (await ok(admin.get('/api/admin/reports'))).rows;
    await act(`POST /api/admin/reports/{id}/${action}`, { id, body: reason, tells });
  }
  await act('DELETE /api/admin/profiles/{id}', ofOwner);
  await act('POST /api/admin/profiles/{id}/restart', ofOwner);

  await act('PATCH /api/admin/settings', { body: { mission: 'Together' } });
  for (const method of ['PUT', 'DELETE'])
    for (const image of ['qr', 'logo']) await act(`${method} /api/admin/settings/${image}`);
  mailbox.refused.add(admin.email);
  await act('POST /api/admin/test-mail');
  const failed = await until(async () => (await ok(admin.get('/api/admin/mails?status=failed'))).rows[0]);
  await act('POST /api/admin/mails/{id}/retry', { id: failed.id });
  await act('POST /api/admin/terms', { body: { privacyNotice: 'New', termsOfUse: 'New' } });
  await act('POST /api/admin/backups', { body: { password: admin.password } });
  await act('POST /api/admin/logs/clear');

  // A preview is no act. The others each start a process, so their log entries are checked in the roll's tests.
  const elsewhere = /imports\/preview|statement-headings|exports|slips/;
  expect([...done].sort()).toEqual(
    Object.keys(contract)
      .filter((key) => /^(?!GET).* \/api\/admin\//.test(key) && !elsewhere.test(key))
      .sort(),
  );
});

test('clearing the log records who did it, and keeps the entries under "Show cleared"', async () => {
  const site = await openSite();
  await site.member('noClaim', {}, { name: 'Ravi Shah' });
  const log = async (query = '') =>
    (await ok(site.admin.get(`/api/admin/logs?${query}`))).rows.map(
      ({ index, information }) => `${index} ${information}`,
    );
  expect(await log('q=ravi')).toEqual(['1 Ravi Shah was approved as a member', '2 Ravi Shah registered']);
  const before = await log();
  await ok(site.admin.post('/api/admin/logs/clear'));
  expect(await log()).toEqual(['1 The log was cleared']);
  expect(await log('status=cleared')).toEqual(before);
});

test("the overview counts what waits, and months in the association's time zone", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-01-31T18:00:00Z') });
  const site = await openSite({ env: { SMTP_URL: '' } });
  await site.incoming();
  const lateInJanuary = await site.incoming();
  vi.setSystemTime(new Date('2026-01-31T18:31:00Z'));
  await ok(site.admin.post(`/api/admin/accounts/${lateInJanuary.id}/approve`));
  for (const stage of ['paymentUnderReview', 'submitted', 'approved']) await site.member(stage);

  const overview = await ok(site.admin.get('/api/admin/overview'));
  expect(overview).toMatchObject({
    users: { waiting: 1, total: 5 },
    payments: { waiting: 1, total: 2 },
    profiles: { waiting: 1, total: 1 },
    admins: 1,
  });
  expect(overview.months.slice(-3)).toEqual([
    { month: '2025-12', registered: 0, approved: 0 },
    { month: '2026-01', registered: 3, approved: 1 },
    { month: '2026-02', registered: 3, approved: 4 },
  ]);
});
