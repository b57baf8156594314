export const tables = {
  payments: { inFile: (file) => file.payments, leftOut: 'receiptToken creditDay' },
  ledgerEntries: { inFile: (file) => file.ledgerEntries },
  skippedReceipts: { inFile: null },
  closedYears: { inFile: null },
};

export async function personWithRows(site) {
  return site.member('paymentApproved');
}
