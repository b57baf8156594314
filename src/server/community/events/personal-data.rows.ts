import { addEvent, replyTo } from '../../../../test/support/events.ts';

export const tables = {
  events: { inFile: null },
  eventReplies: {
    inFile: (file) => file.eventReplies,
    leftOut: 'eventId householdId answeredById mergedIntoId',
  },
};

export async function personWithRows(site) {
  const member = await site.member();
  await replyTo(site, member, await addEvent(site));
  return member;
}
