import type { ReactNode } from 'react';
import { useSession } from '../../core/accounts/session.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { KindAndDay, KindIcon } from './kinds.tsx';
import { useWriteLink } from './write-link.ts';

function MainAction({ isMember }: { isMember: boolean }): ReactNode {
  const write = useWriteLink();
  return isMember ? (
    <ButtonLink look="secondary" {...write} />
  ) : (
    <ButtonLink to="/">{t('announcements.logIn')}</ButtonLink>
  );
}

export function ListPage(): ReactNode {
  const account = useSession()?.account;
  const isMember = account?.status === 'member' && !account.mustAgree;
  const query = usePagedApi(isMember ? 'GET /api/announcements' : 'GET /api/public-announcements', {});
  return (
    <Page
      narrow
      title={t('announcements.title')}
      lead={!isMember && t('announcements.publicLead')}
      actions={(isMember || !account) && <MainAction isMember={isMember} />}
    >
      <PagedList query={query} empty={t('announcements.empty')} more={t('common.table.earlier')}>
        {(notices) => (
          <Rows>
            {notices.map((notice) => (
              <Row
                key={notice.id}
                to={isMember ? `/notice?id=${notice.id}` : `/public-notice?id=${notice.id}`}
                picture={<KindIcon kind={notice.kind} />}
                title={<span className="block text-base">{notice.title}</span>}
                lines={[
                  notice.text && <span className="line-clamp-1">{notice.text}</span>,
                  <KindAndDay key="day" {...notice} />,
                ]}
              />
            ))}
          </Rows>
        )}
      </PagedList>
    </Page>
  );
}
