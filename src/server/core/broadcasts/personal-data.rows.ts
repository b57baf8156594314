import { saveChoice } from './choices.ts';

export const tables = {
  broadcasts: { inFile: null },
  broadcastChoices: { inFile: (file) => file.newsChoices, holds: { isWanted: false } },
  unsubscribeKeys: { inFile: null },
};

export async function personWithRows(site) {
  const member = await site.member();
  const choice = { accountId: member.id, topic: 'general', channel: 'mail', isWanted: 0 };
  await site.services.write((tx) => saveChoice(tx, choice));
  return member;
}
