import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { StoredPdfView } from '../../../shared/platform/stored-pdf.ts';
import { api, download } from '../../platform/api.ts';
import { apiQuery, refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { pollingInterval, StoredPdfRow } from '../../platform/ui/stored-pdfs.tsx';
import { OrderForm } from './order-form.tsx';

function Book({ book }: { book: StoredPdfView }): ReactNode {
  const params = { id: book.id };
  // A download that is refused has withdrawn the book.
  const thenRefresh = (request: Promise<unknown>): Promise<unknown> =>
    request.finally(() => refresh('printedDirectories'));
  return (
    <StoredPdfRow
      pdf={book}
      word={(message, values) => t(`printedDirectory.${message}`, values)}
      download={() =>
        thenRefresh(download('GET /api/admin/printed-directories/{id}/directory.pdf', { params }))
      }
      remove={() => thenRefresh(api('DELETE /api/admin/printed-directories/{id}', { params }))}
    />
  );
}

export function PrintPage(): ReactNode {
  const count = useApi('GET /api/admin/printed-directory-count');
  const books = useQuery({
    ...apiQuery('GET /api/admin/printed-directories'),
    refetchInterval: ({ state }) => pollingInterval(state.data?.items),
  });
  return (
    <Page title={t('printedDirectory.title')} lead={t('printedDirectory.lead')} back="/admin/manage/register">
      <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
        <Loaded query={count}>{(agreed) => <OrderForm {...agreed} />}</Loaded>
        <Loaded query={books}>
          {({ items }) =>
            items.length > 0 && (
              <Rows>
                {items.map((book) => (
                  <Book key={book.id} book={book} />
                ))}
              </Rows>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
