import type { Demo } from '../../platform/demo.ts';
import { addDemoMember } from '../membership/demo.ts';
import { addToCommittee } from './commands.ts';

const logIns = [
  {
    username: 'treasurer',
    name: 'Prakash Bhatt',
    serial: 14,
    description: 'an admin who is limited to payments',
  },
  {
    username: 'secretary',
    name: 'Vandana Pandya',
    serial: 15,
    description: 'looks after members and the roll',
  },
] as const;

export const demo: Demo = {
  name: 'committee',
  logIns,
  async fill(tx, { admin }) {
    for (const logIn of logIns) {
      await addDemoMember(tx, admin, logIn);
      // Each username is also the name of a role.
      await addToCommittee(tx, admin, logIn.username, [logIn.username]);
    }
  },
};
