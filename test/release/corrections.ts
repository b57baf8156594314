/** Changes a stored answer where the release gave a wrong one. */
export function corrected(path, answer) {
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
