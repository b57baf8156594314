import { ok } from '../../../../test/support/client.ts';
import { addEvent, replyTo } from '../../../../test/support/events.ts';
import { openGate, passOf } from '../../../../test/support/gate.ts';

export const tables = {
  eventLinks: { inFile: null },
  passes: { inFile: (file) => file.eventPasses, leftOut: 'replyId eventId token' },
  admissions: {
    inFile: (file) => file.eventPasses[0].admissions,
    leftOut: 'replyId eventId linkId walkInName',
    holds: { heads: 1 },
  },
};

export async function personWithRows(site) {
  const [member, id] = [await site.member(), await addEvent(site)];
  await replyTo(site, member, id);
  const pass = await passOf(member, id);
  await ok((await openGate(site.admin, id)).admit(pass.code, 1));
  return member;
}
