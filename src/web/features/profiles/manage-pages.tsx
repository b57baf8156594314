import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { BackLink, Page } from '../../ui/page.tsx';
import { useActingProfile } from '../accounts/session.ts';
import { ProfileEditor } from './profile-editor.tsx';

function EditorPage({ id, title, back }: { id: string; title: string; back: string }): ReactNode {
  // A new key after a save or a discard starts the editor afresh.
  const [round, setRound] = useState(0);
  return (
    <div className="mx-auto max-w-5xl">
      <Page
        title={title}
        lead={t('profiles.manage.lead')}
        above={<BackLink to={back}>{t('common.back')}</BackLink>}
      >
        <Loaded query={useApi('GET /api/profiles/{id}', { params: { id } })}>
          {(profile) => (
            <ProfileEditor key={`${id}${round}`} profile={profile} onDone={() => setRound(round + 1)} />
          )}
        </Loaded>
      </Page>
    </div>
  );
}

export function ManageProfilePage(): ReactNode {
  const { profile, search } = useActingProfile();
  return (
    <EditorPage id={profile?.id ?? ''} title={t('profiles.manage.title')} back={`/matrimony${search}`} />
  );
}

export function AdminEditProfilePage(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  return (
    <EditorPage id={id} title={t('profiles.manage.titleForAdmin')} back={`/admin/view/profile?id=${id}`} />
  );
}
