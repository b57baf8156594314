import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { t } from '../../platform/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { BackLink, Page } from '../../ui/page.tsx';
import { SearchBox } from '../../ui/search-box.tsx';
import { useActingProfile } from '../accounts/session.ts';
import { CardList } from './card-list.tsx';

export function BrowsePage(): ReactNode {
  const { search } = useActingProfile();
  const q = useSearchParams()[0].get('q')?.trim() ?? '';
  const actions = (
    <>
      <ButtonLink
        look="secondary"
        className="grow basis-[8rem] px-2! sm:basis-auto sm:px-4!"
        to={`/matrimony/view/shortlist${search}`}
      >
        {t('browsing.viewShortlist')}
      </ButtonLink>
      <ButtonLink
        look="secondary"
        className="grow basis-[8rem] px-2! sm:basis-auto sm:px-4!"
        to={`/matrimony/manage/profile${search}`}
      >
        {t('browsing.manage')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('browsing.title')} actions={actions}>
      <div className="max-w-xl">
        <SearchBox placeholder={t('browsing.search')} />
      </div>
      <CardList route="GET /api/profiles" q={q} empty={t(q ? 'browsing.noMatch' : 'browsing.noProfiles')} />
    </Page>
  );
}

export function ShortlistPage(): ReactNode {
  const { search } = useActingProfile();
  return (
    <Page
      title={t('browsing.shortlistTitle')}
      above={<BackLink to={`/matrimony${search}`}>{t('common.back')}</BackLink>}
    >
      <CardList route="GET /api/shortlist" empty={t('browsing.emptyShortlist')} />
    </Page>
  );
}
