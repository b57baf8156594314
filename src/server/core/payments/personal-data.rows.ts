export const tables = {
  payments: { inFile: (file) => file.payments },
};

export async function personWithRows(site) {
  return site.member('paymentApproved');
}
