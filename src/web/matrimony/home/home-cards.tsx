import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasOpenForm } from '../../../shared/matrimony/profiles/stages.ts';
import { useSession } from '../../core/accounts/session.ts';
import { api } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { apiQuery, refetch } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Spinner } from '../../platform/ui/loaded.tsx';
import { PreparedCard } from '../confirming/prepared-card.tsx';
import { EntryCard } from './entry-card.tsx';
import { ProfileNews } from './news.tsx';

export const News = ProfileNews;

export function Cards(): ReactNode {
  const profiles = useSession()?.profiles ?? [];
  // Only an account with a draft asks, so that most visits cost no more.
  const enabled = profiles.some(({ stage }) => hasOpenForm(stage));
  const prepared = useQuery({ ...apiQuery('GET /api/prepared-profiles'), enabled });
  return profiles.map((profile) => {
    const { id, stage } = profile;
    if (hasOpenForm(stage) && prepared.isPending) return <Spinner key={id} />;
    const draft = hasOpenForm(stage) && prepared.data?.items.find((item) => item.id === id);
    if (draft) return <PreparedCard key={id} draft={draft} stage={stage} />;
    return <EntryCard key={id} profile={profile} as={profiles.length > 1 ? id : undefined} />;
  });
}

/** Offers a first profile, or another once each is under way. Many want none, so their own messages come before it. */
export function BelowNotices(): ReactNode {
  const profiles = useSession()?.profiles ?? [];
  const navigate = useNavigate();
  if (profiles.length === 0) return <EntryCard />;
  if (profiles.some(({ stage }) => stage === 'noClaim')) return null;

  async function begin(): Promise<void> {
    const { id } = await api('POST /api/profiles');
    await refetch('GET /api/session');
    await navigate(`/register-profile/1?as=${id}`);
  }
  return (
    <div className="text-center">
      <ActionButton look="text" run={begin}>
        {t('matrimonyHome.another')}
      </ActionButton>
      <p className="text-small text-soft">{t('matrimonyHome.anotherLead')}</p>
    </div>
  );
}
