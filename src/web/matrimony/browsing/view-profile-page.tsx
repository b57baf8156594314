import type { UseQueryResult } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'react-router';
import type { Match } from '../../../shared/matrimony/matching/contract.ts';
import type { Profile } from '../../../shared/matrimony/profiles/contract.ts';
import { useSession } from '../../core/accounts/session.ts';
import { errorCodeOf, type Output } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { BiodataButtons } from '../biodata/biodata-buttons.tsx';
import { InterestPanel } from '../interests/interest-state.tsx';
import { MatchPanel } from '../matching/match-panel.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { removeIfGone } from '../profiles/card-cache.ts';
import { ProfileSummary } from '../profiles/profile-parts.tsx';
import { ProfileSheet } from '../profiles/profile-sheet.tsx';
import { SafetyButtons } from '../safety/safety-buttons.tsx';
import { ContactButtons } from './contact-buttons.tsx';
import { PrivateNote } from './private-note.tsx';
import { ShortlistButton } from './shortlist-button.tsx';

function BackButton(): ReactNode {
  const navigate = useNavigate();
  const { search } = useActingProfile();
  // The router counts its entries, and naming the profile in the address adds none.
  const cameFromOutside = !window.history.state?.idx;
  return (
    <Button look="text" onClick={() => (cameFromOutside ? navigate(`/matrimony${search}`) : navigate(-1))}>
      <ArrowLeft className="size-5" />
      {t('common.back')}
    </Button>
  );
}

interface BiodataProps {
  profile: Profile;
  interest: UseQueryResult<Output<'GET /api/profiles/{id}/interest'>>;
  match: UseQueryResult<Match>;
}

function Biodata({ profile, interest, match }: BiodataProps): ReactNode {
  const { id, name, note, shortlisted } = profile;
  if (shortlisted === undefined) return <ProfileSheet profile={profile} aside={<BiodataButtons id={id} />} />;
  const aside = (
    <div className="flex flex-col gap-3">
      {match.data?.gotra === 'clash' && <Badge tone="danger">{t('matching.gotra.flag')}</Badge>}
      <Loaded query={interest}>{(state) => <InterestPanel {...state} person={profile} />}</Loaded>
      <ShortlistButton id={id} name={name} note={note} />
      {shortlisted && <PrivateNote {...profile} />}
      <ContactButtons {...profile} />
    </div>
  );
  return (
    <>
      <ProfileSheet profile={profile} aside={aside} />
      <Loaded query={match}>{(found) => <MatchPanel match={found} />}</Loaded>
      <Note>{t('profiles.sheet.caution')}</Note>
      <BiodataButtons id={id} />
      <SafetyButtons id={id} number={profile.number} name={name} />
    </>
  );
}

/** A shared link names no viewer, and may be meant for another of the family's children. */
function ViewAsAnother({ id }: { id: string }): ReactNode {
  const { profile } = useActingProfile();
  const others = useSession()?.profiles.filter(
    (other) => other.stage === 'approved' && other.id !== profile?.id,
  );
  return others?.map((other) => (
    <ButtonLink key={other.id} look="secondary" replace to={`?id=${id}&as=${other.id}`}>
      {t('browsing.viewFor', { name: other.name ?? '' })}
    </ButtonLink>
  ));
}

export function ViewProfilePage(): ReactNode {
  const { as, profile: own } = useActingProfile();
  const id = useSearchParams()[0].get('id') || (own?.id ?? '');
  const input = { params: { id }, query: { as } };
  const query = useApi('GET /api/profiles/{id}', input);
  // Both are asked for beside the profile, and not after it.
  const interest = useApi('GET /api/profiles/{id}/interest', input);
  const match = useApi('GET /api/profiles/{id}/match', input);
  useEffect(() => removeIfGone(query.error, id, as), [query.error, id, as]);
  const shown = query.error ? undefined : query.data;
  return (
    <Page
      medium
      title={t('profiles.sheet.title')}
      heading={shown?.name}
      lead={shown && <ProfileSummary {...shown} />}
      above={<BackButton />}
    >
      <Loaded query={query}>
        {(profile) => <Biodata key={id} profile={profile} interest={interest} match={match} />}
      </Loaded>
      {errorCodeOf(query.error) === 'notFound' && <ViewAsAnother id={id} />}
    </Page>
  );
}
