export const tables = {
  logEntries: {
    inFile: (file) => file.log,
    leftOut: 'actorId username code values createdAt clearedAt',
    notMerged: 'actorId',
  },
};

export async function personWithRows(site) {
  return site.member();
}
