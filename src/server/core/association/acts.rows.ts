export async function acts(act) {
  await act('PATCH /api/admin/settings', { body: { mission: 'Together' } });
  for (const method of ['PUT', 'DELETE'])
    for (const image of ['qr', 'logo']) await act(`${method} /api/admin/settings/${image}`);
}
