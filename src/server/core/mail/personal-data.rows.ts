export const tables = {
  mails: {
    inFile: (file) => file.mails,
    leftOut: 'aboutAccountId actorId values language path priority attempts lastError nextAttemptAt',
    notMerged: 'accountId aboutAccountId actorId',
  },
  outbox: { inFile: null },
  mailCounts: { inFile: null },
};

export async function personWithRows(site) {
  return site.member();
}
