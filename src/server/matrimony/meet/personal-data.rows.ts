import { addMeet, enter } from '../../../../test/support/meet.ts';

export const tables = {
  meets: { inFile: null },
  meetEntries: { inFile: (file) => file.profiles[0].meets, leftOut: 'meetId replyId' },
};

export async function personWithRows(site) {
  const bride = await site.bride();
  await enter(bride, await addMeet(site));
  return bride;
}
