import { fromNow, HOUR, MINUTE } from '../../../shared/platform/dates.ts';
import type { Services } from '../../platform/services.ts';
import { updateProfile } from '../profiles/commands.ts';
import type { Viewer } from '../profiles/viewer.ts';

/** A pause this long ends a visit. */
const BETWEEN_VISITS = HOUR;
const NOTED_EVERY = 10 * MINUTE;

/** Profiles approved after this are marked as new, for the whole of a visit. */
export function newSinceFor({ browsedAt, newSince, approvedAt }: Viewer): string {
  const isSameVisit = browsedAt !== null && browsedAt > fromNow(-BETWEEN_VISITS);
  return (isSameVisit ? newSince : browsedAt) ?? approvedAt;
}

export async function noteVisit({ writeBestEffort }: Services, viewer: Viewer): Promise<void> {
  if (viewer.browsedAt !== null && viewer.browsedAt > fromNow(-NOTED_EVERY)) return;
  await writeBestEffort((tx) =>
    updateProfile(tx, viewer.id, { browsedAt: tx.now, newSince: newSinceFor(viewer) }),
  );
}
