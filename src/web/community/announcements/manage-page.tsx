import type { ReactNode } from 'react';
import type { ManagedAnnouncement } from '../../../shared/community/announcements/contract.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { confirmDecision } from '../../core/inbox/confirm-decision.ts';
import { dotted } from '../../core/people/words.ts';
import { api } from '../../platform/api.ts';
import { formatDate } from '../../platform/dates.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { CopyButton } from '../../platform/ui/action-button.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm, withReason } from '../../platform/ui/confirm.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { NoticeCard, ShareNotice } from './notice-card.tsx';
import { NoticeFrame } from './notice-frame.tsx';
import { RecordDeath } from './record-death.tsx';
import { StateBadge, stateOf } from './state.tsx';
import { SwitchedOffNote } from './switched-off.tsx';

function Actions(notice: ManagedAnnouncement): ReactNode {
  const { id, title, status, version } = notice;
  const params = { id };
  const navigate = useNavigate();

  const publish = (): void =>
    confirmDecision({
      text: `${t('announcements.publishConfirm', { title })} ${t('announcements.tellsMembers')}`,
      reversible: true,
      run: () => api('POST /api/admin/announcements/{id}/publish', { params, body: { version } }),
      done: t('announcements.states.published'),
    });
  const decline = (): void =>
    confirmDecision({
      text: t('announcements.declineConfirm', { title }),
      reversible: true,
      ...withReason,
      run: (body) => api('POST /api/admin/announcements/{id}/decline', { params, body }),
      done: t('announcements.states.declined'),
    });
  const withdraw = (): void =>
    confirm({
      text: t('announcements.withdrawConfirm', { title }),
      reversible: true,
      run: () =>
        api('POST /api/admin/announcements/{id}/withdraw', { params }).then(() => refresh('announcements')),
    });
  const erase = (): void =>
    confirm({
      text: t('announcements.deleteConfirm', { title }),
      async run() {
        await api('DELETE /api/admin/announcements/{id}', { params });
        await navigate('/admin/manage/notices', { replace: true });
        await refresh('announcements');
      },
    });

  return (
    <Pinned>
      {stateOf(notice) === 'published' && <ShareNotice {...notice} />}
      {status !== 'published' && <Button onClick={publish}>{t('announcements.publish')}</Button>}
      <More compact={status === 'published'} of={title}>
        <ButtonLink to={`/admin/manage/notices/write?id=${id}`}>{t('announcements.edit')}</ButtonLink>
        {status === 'waiting' && <Button onClick={decline}>{t('announcements.decline')}</Button>}
        {status === 'published' && (
          <>
            <CopyButton text={notice.shareText}>{t('announcements.copy')}</CopyButton>
            <Button onClick={withdraw}>{t('announcements.withdraw')}</Button>
          </>
        )}
        {(status === 'declined' || status === 'withdrawn') && (
          <Button onClick={erase}>{t('announcements.delete')}</Button>
        )}
      </More>
    </Pinned>
  );
}

function Standing(notice: ManagedAnnouncement): ReactNode {
  const { isPublic, isPinned, endsOn, submittedBy, reason, contactsGoOn } = notice;
  const facts = [
    t(isPublic ? 'announcements.forEveryone' : 'announcements.forMembers'),
    isPinned && t('announcements.pinned'),
    endsOn && t('announcements.until', { date: formatDate(endsOn) }),
    submittedBy && t('announcements.sentBy', { name: submittedBy }),
    contactsGoOn && t('announcements.contactsGo', { date: formatDate(contactsGoOn) }),
    reason && t('common.reasonGiven', { reason }),
  ];
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <StateBadge {...notice} />
      <p className="text-soft">{dotted(...facts)}</p>
    </div>
  );
}

export function ManagePage(): ReactNode {
  const query = useApi('GET /api/admin/announcements/{id}', { params: { id: useRecordId() } });
  const keepsRegister = useAccount().permissions.includes('register.manage');
  return (
    <NoticeFrame back="/admin/manage/notices" hasFailed={query.isLoadingError}>
      <SwitchedOffNote />
      <Loaded query={query}>
        {(notice) => (
          <>
            <Standing {...notice} />
            <NoticeCard notice={notice} />
            {keepsRegister && <RecordDeath key={notice.id} {...notice} />}
            <Actions {...notice} />
          </>
        )}
      </Loaded>
    </NoticeFrame>
  );
}
