import type { ReactNode } from 'react';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { PagedList } from '../../platform/ui/paged-list.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { KindAndDay, KindIcon } from './kinds.tsx';
import { StateBadge, stateOf } from './state.tsx';
import { SwitchedOffNote } from './switched-off.tsx';

export function DeskPage(): ReactNode {
  const query = usePagedApi('GET /api/admin/announcements', {});
  return (
    <Page
      narrow
      title={t('announcements.title')}
      actions={<ButtonLink to="/admin/manage/notices/write">{t('announcements.write')}</ButtonLink>}
    >
      <SwitchedOffNote />
      <PagedList query={query} empty={t('announcements.deskEmpty')} more={t('common.table.earlier')}>
        {(notices) => (
          <Rows>
            {notices.map((notice) => (
              <Row
                key={notice.id}
                to={`/admin/manage/notices/notice?id=${notice.id}`}
                picture={<KindIcon kind={notice.kind} />}
                title={<span className="block text-base">{notice.title}</span>}
                lines={[<KindAndDay key="day" {...notice} />]}
              >
                {stateOf(notice) !== 'published' && <StateBadge {...notice} />}
              </Row>
            ))}
          </Rows>
        )}
      </PagedList>
    </Page>
  );
}
