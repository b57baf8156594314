import { ok } from './client.ts';

/** Each line is a day, a reference, and rupees, which are negative for a debit. */
export function statementOf(...lines) {
  const rows = lines.map(([day, reference, rupees, name = 'PAYER']) => {
    const sides = rupees < 0 ? [-rupees, ''] : ['', rupees];
    return [day.split('-').reverse().join('/'), `UPI/${reference}/${name}`, ...sides].join();
  });
  return ['Date,Narration,Debit,Credit', ...rows].join('\n');
}

export const sendTable = (person, path, content) =>
  person.upload(path, content, { field: 'file', name: 'table' });

export const importRoll = (admin, content) => ok(sendTable(admin, '/api/admin/imports', content));

export const usersOf = async (admin, query = '') =>
  (await ok(admin.get(`/api/admin/accounts?${query}`))).rows;

export const paymentOf = async (admin, id) =>
  (await ok(admin.get('/api/admin/payments'))).rows.find((row) => row.id === id);
