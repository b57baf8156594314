import { useSearchParams } from 'react-router';
import type { OwnProfile } from '../../../shared/matrimony/profiles/own-profile.ts';
import { useSession } from '../../core/accounts/session.ts';
import type { Search } from '../../platform/navigation.ts';

/** The profile that `?as=` names and no other, or else the one that the server would choose. `search` passes the choice on. */
export function useActingProfile(): {
  profile: OwnProfile | undefined;
  as: string | undefined;
  search: Search;
} {
  const profiles = useSession()?.profiles ?? [];
  const named = useSearchParams()[0].get('as');
  if (named) {
    const profile = profiles.find(({ id }) => id === named);
    return { profile, as: named, search: searchFor(named) };
  }
  const approved = profiles.filter(({ stage }) => stage === 'approved');
  const profile = approved.find(({ availability }) => availability === 'open') ?? approved[0] ?? profiles[0];
  // With several, every request names its profile, so that what is cached for one never shows for another.
  return { profile, as: profiles.length > 1 ? profile?.id : undefined, search: '' };
}

export function searchFor(as: string | undefined): Search {
  return as ? `?as=${encodeURIComponent(as)}` : '';
}
