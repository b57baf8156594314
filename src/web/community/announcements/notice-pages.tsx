import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { errorCodeOf } from '../../platform/api.ts';
import { Navigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { NoticeCard, ShareNotice } from './notice-card.tsx';
import { NoticeFrame } from './notice-frame.tsx';

export function NoticePage(): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/announcements/{id}', { params: { id } });
  const isSecretary = useAccount().permissions.includes('announcements.manage');
  const isGone = errorCodeOf(query.error) === 'notFound';
  return (
    <NoticeFrame back="/notices" hasFailed={isGone || query.isLoadingError}>
      {isGone ? (
        <Note>{t('announcements.gone')}</Note>
      ) : (
        <Loaded query={query}>
          {(notice) => (
            <>
              <NoticeCard notice={notice} />
              <div className="actions justify-center">
                <ShareNotice {...notice} />
                {isSecretary && (
                  <ButtonLink look="text" to={`/admin/manage/notices/notice?id=${id}`}>
                    {t('announcements.manage')}
                  </ButtonLink>
                )}
              </div>
            </>
          )}
        </Loaded>
      )}
    </NoticeFrame>
  );
}

export function PublicNoticePage(): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/public-announcements/{id}', { params: { id } });
  // It may be for members only by now.
  if (errorCodeOf(query.error) === 'notFound') return <Navigate to={`/notice?id=${id}`} replace />;
  return (
    <NoticeFrame back="/notices" hasFailed={query.isLoadingError}>
      <Loaded query={query}>
        {(notice) => (
          <>
            <NoticeCard notice={notice} forVisitors />
            <div className="actions justify-center">
              <ShareNotice {...notice} />
            </div>
          </>
        )}
      </Loaded>
    </NoticeFrame>
  );
}
