export const tables = {
  terms: { inFile: null },
  agreements: { inFile: (file) => file.agreements, notMerged: 'accountId' },
};

export async function personWithRows(site) {
  return site.member();
}
