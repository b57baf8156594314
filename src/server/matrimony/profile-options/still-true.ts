import { always, type Rule, type Rules } from '../../core/inbox/rules.ts';
import { findOwnProfile, isLatestOfProfile, isLoggedSince } from '../profiles/message-rules.ts';

const untilConfirmed: Rule = async (db, message) =>
  Boolean((await findOwnProfile(db, message))?.pausesAt) && isLatestOfProfile(db, message);

const untilResumed: Rule = async (db, message) => {
  const profile = await findOwnProfile(db, message);
  return (
    profile?.availability === 'paused' && !(await isLoggedSince(db, message, 'profile.availability', profile))
  );
};

const whileOffered: Rule = async (db, message) => {
  const profile = await findOwnProfile(db, message);
  if (profile?.review !== 'approved') return false;
  const link = await db
    .selectFrom('oneTimeLinks')
    .select('expiresAt')
    .where((eb) => eb.and({ purpose: 'handover', profileId: profile.id }))
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst();
  return link !== undefined && !(await isLoggedSince(db, message, 'profile.handoverOffered', profile));
};

export const profileOptionsRules = {
  stillLooking: untilConfirmed,
  pausedWhileAway: untilResumed,
  handoverOffered: whileOffered,
  profileTakenOver: always,
} satisfies Rules;
