import { type ReactNode, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import type { Address } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { BiodataButtons } from '../biodata/biodata-buttons.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { ProfileEditor } from './profile-editor.tsx';

function EditorPage({
  id,
  title,
  back,
  children,
}: {
  id: string;
  title: string;
  back: Address;
  children?: ReactNode;
}): ReactNode {
  // A new key after a save or a discard starts the editor afresh.
  const [round, setRound] = useState(0);
  return (
    <Page medium title={title} lead={t('profiles.manage.lead')} back={back}>
      {children}
      <BiodataButtons id={id} />
      <Loaded query={useApi('GET /api/profiles/{id}', { params: { id } })}>
        {(profile) => (
          <ProfileEditor key={`${id}${round}`} profile={profile} onDone={() => setRound(round + 1)} />
        )}
      </Loaded>
    </Page>
  );
}

const links = [
  ['/my-profile/preview', 'profiles.preview.open'],
  ['/matrimony/preferences', 'matching.preferences.title'],
  ['/matrimony/contact-views', 'profiles.manage.contactViews'],
  ['/my-profile/print', 'print.consent.title'],
  ['/my-profile/options', 'families.options'],
] as const;

export function ManageProfilePage(): ReactNode {
  const { profile, search } = useActingProfile();
  return (
    <EditorPage id={profile?.id ?? ''} title={t('profiles.manage.title')} back={`/matrimony${search}`}>
      {useLocation().state?.takenOver && <Note tone="wait">{t('profiles.manage.checkContacts')}</Note>}
      <div className="-my-2 flex flex-wrap gap-x-6">
        {links.map(([path, label]) => (
          <ButtonLink key={path} look="text" to={`${path}${search}`}>
            {t(label)}
          </ButtonLink>
        ))}
      </div>
    </EditorPage>
  );
}

export function AdminEditProfilePage(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  return (
    <EditorPage id={id} title={t('profiles.manage.titleForAdmin')} back={`/admin/view/profile?id=${id}`} />
  );
}
