import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import type { Profile } from '../../../shared/contract/profiles.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Note } from '../../ui/status.tsx';
import { useActingProfile } from '../accounts/session.ts';
import { ContactBlock } from '../association/contact-block.tsx';
import { ProfileSheet, ProfileSummary } from '../profiles/profile-sheet.tsx';
import { ShortlistButton } from './shortlist-button.tsx';

function BackButton(): ReactNode {
  const navigate = useNavigate();
  const { search } = useActingProfile();
  const cameFromOutside = useLocation().key === 'default';
  return (
    <Button look="text" onClick={() => (cameFromOutside ? navigate(`/matrimony${search}`) : navigate(-1))}>
      <ArrowLeft className="size-5" />
      {t('common.back')}
    </Button>
  );
}

function Biodata({ profile }: { profile: Profile }): ReactNode {
  const { id, name, shortlisted } = profile;
  return (
    <>
      <ProfileSheet
        profile={profile}
        aside={
          shortlisted !== undefined && <ShortlistButton id={id} name={name} isShortlisted={shortlisted} />
        }
      />
      {profile.phone === undefined && <p>{t('profiles.sheet.withheldHelp')}</p>}
      <Note>{t('profiles.sheet.caution')}</Note>
      <ContactBlock />
    </>
  );
}

export function ViewProfilePage(): ReactNode {
  const { as, profile: own } = useActingProfile();
  const id = useSearchParams()[0].get('id') || (own?.id ?? '');
  const query = useApi('GET /api/profiles/{id}', { params: { id }, query: { as } });
  const shown = query.error ? undefined : query.data;
  return (
    <div className="mx-auto max-w-5xl">
      <Page
        title={t('profiles.sheet.title')}
        heading={shown?.name}
        lead={shown && <ProfileSummary {...shown} />}
        above={<BackButton />}
      >
        <Loaded query={query}>{(profile) => <Biodata key={id} profile={profile} />}</Loaded>
      </Page>
    </div>
  );
}
