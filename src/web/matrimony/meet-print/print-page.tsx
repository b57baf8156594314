import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { linkTo } from '../../platform/ui/button.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { pollingInterval } from '../../platform/ui/stored-pdfs.tsx';
import { PdfRow } from './pdf-row.tsx';

export function MeetPrintPage(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  const pdfs = useQuery({
    ...apiQuery('GET /api/admin/meets/{id}/pdfs', { params: { id } }),
    refetchInterval: ({ state }) => pollingInterval(state.data?.items),
  });
  return (
    <Page
      narrow
      title={t('meetPrint.title')}
      lead={pdfs.data?.meetTitle}
      back={`/admin/manage/meet?id=${id}`}
    >
      <Loaded query={pdfs}>
        {({ isFrozen, counts, items }) =>
          isFrozen ? (
            <Rows>
              {counts.map((held) => (
                <PdfRow
                  key={held.kind}
                  meetId={id}
                  {...held}
                  pdf={items.find((pdf) => pdf.kind === held.kind)}
                />
              ))}
            </Rows>
          ) : (
            <Empty>{t('errors.meetPdfTooEarly')}</Empty>
          )
        }
      </Loaded>
      <p className="text-soft">{t.rich('meetPrint.design', { link: linkTo('/admin/manage/booklet') })}</p>
    </Page>
  );
}
