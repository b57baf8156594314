export const tables = {
  mails: {
    inFile: (file) => file.mails,
    leftOut: 'aboutAccountId actorId values language path attempts lastError nextAttemptAt',
    notMerged: 'accountId aboutAccountId actorId',
  },
};

export async function personWithRows(site) {
  return site.member();
}
