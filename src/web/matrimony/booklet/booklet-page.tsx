import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { AdminPage } from '../../platform/ui/page.tsx';
import { BookletCard } from './booklet-card.tsx';
import { BookletForm } from './booklet-form.tsx';

export function BookletPage(): ReactNode {
  const booklets = useQuery({
    ...apiQuery('GET /api/admin/booklets'),
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ status }) => status === 'making') ? 1000 : 30_000,
  });
  return (
    <AdminPage narrow title={t('print.booklet.title')} lead={t('print.booklet.lead')}>
      <BookletForm />
      <Loaded query={booklets}>
        {({ items }) => items.map((booklet) => <BookletCard key={booklet.id} {...booklet} />)}
      </Loaded>
    </AdminPage>
  );
}
