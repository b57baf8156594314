import type { InterestStatus } from '../../../shared/matrimony/browsing/interest-statuses.ts';
import type { Rule, Rules, StoredMessage } from '../../core/inbox/rules.ts';
import type { Db } from '../../platform/db/tables.ts';
import { findOwnProfile } from '../profiles/message-rules.ts';
import { notHiddenFrom, visibilityOf } from '../profiles/policy.ts';
import { findViewer } from '../profiles/viewer.ts';
import { statusOf } from './presenters.ts';
import { latestBetween } from './queries.ts';

/** The other family's profile, while no block parts the two and the interest that was told of has this status. */
async function findOtherSide(
  db: Db,
  message: StoredMessage,
  status: InterestStatus,
): Promise<string | undefined> {
  const own = await findOwnProfile(db, message);
  if (!own) return undefined;
  const other = await db
    .selectFrom('profiles')
    .select('id')
    .where('number', '=', Number(message.values.number))
    .where(notHiddenFrom(own.accountId, own.partnerId))
    .executeTakeFirst();
  const interest = other && (await latestBetween(db, own.id, other.id));
  return interest && interest.createdAt <= message.createdAt && statusOf(interest) === status
    ? other.id
    : undefined;
}

function whileStatusIs(status: InterestStatus): Rule {
  return async (db, message) => (await findOtherSide(db, message, status)) !== undefined;
}

/** An interest can be answered, and contacts read, only while each side sees the other. */
function whileVisibleAnd(status: InterestStatus): Rule {
  return async (db, message) => {
    const otherId = await findOtherSide(db, message, status);
    const viewer = otherId && (await findViewer(db, message.accountId, message.profileId ?? ''));
    return Boolean(viewer && (await visibilityOf(db, viewer, otherId)));
  };
}

export const interestRules = {
  interestReceived: whileVisibleAnd('pending'),
  interestLapsing: whileVisibleAnd('pending'),
  interestAccepted: whileVisibleAnd('accepted'),
  interestDeclined: whileStatusIs('declined'),
  interestClosed: whileStatusIs('lapsed'),
  interestEnded: whileStatusIs('ended'),
} satisfies Rules;
