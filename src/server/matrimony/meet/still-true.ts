import type { EntryState } from '../../../shared/matrimony/meet/entries.ts';
import { isComing } from '../../community/events/queries.ts';
import type { Rule, Rules } from '../../core/inbox/rules.ts';
import { isLatestOfProfile } from '../profiles/message-rules.ts';
import { entryOf, listOwnCandidates } from './candidates.ts';
import { findMeet } from './queries.ts';

function whileEntryIs(...states: EntryState[]): Rule {
  return async (db, message) => {
    const meet = await findMeet(db, String(message.values.meetId));
    if (!meet || !isComing(meet)) return false;
    const own = await listOwnCandidates(db, meet.id, message.accountId);
    const candidate = own.find(({ profileId }) => profileId === message.profileId);
    const entry = candidate && entryOf(candidate);
    return !!entry && states.includes(entry.state) && isLatestOfProfile(db, message);
  };
}

export const meetRules: Rules = {
  meetNumbered: whileEntryIs('registered'),
  meetWordRecorded: whileEntryIs('registered', 'waiting', 'hidden'),
  meetWithdrawn: whileEntryIs('withdrawn'),
};
