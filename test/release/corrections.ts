function answerOfFirst(path, answer) {
  const { body } = answer;
  // It went on congratulating the owner of a suspended profile.
  if (path === '/api/notices' && JSON.stringify(body).includes('Your profile is suspended'))
    body.items = body.items.filter(({ title }) => title !== 'Congratulation');
  // It showed a filled draft as "No details".
  if (path === '/api/admin/profiles')
    for (const row of body.rows ?? []) if (row.stage === 'paymentApproved') row.name = 'Half Done';
  // It refused a second refund of a payment that was refunded in part.
  if (path === '/api/admin/payments')
    for (const row of body.rows ?? [])
      if (row.status === 'approved' && row.refundPaise) row.actions = ['refund', 'cancel'];
  return answer;
}

function rowOfFirst(table, row) {
  // An account's one role has become a list.
  if (table === 'accounts') {
    row.roles = row.role === 'member' ? '' : row.role;
    delete row.role;
  }
  // A payment's profile has become its subject.
  if (table === 'payments') {
    Object.assign(row, { purpose: 'fee', subjectId: row.profileId });
    delete row.profileId;
  }
  return row;
}

/** By release: `answer` changes an answer that it got wrong, and `row` gives a row the shape that a migration gave it. */
export const corrections = { '95edc0f': { answer: answerOfFirst, row: rowOfFirst } };
