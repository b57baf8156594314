import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api, download } from '../../platform/api.ts';
import { apiQuery, refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { pollingInterval, StoredPdfRow } from '../../platform/ui/stored-pdfs.tsx';

export function MakeListButton({ asOf }: { asOf: string }): ReactNode {
  const [id, setId] = useState(newRequestId);
  async function make(): Promise<void> {
    await api('POST /api/admin/voter-lists', { body: { id, asOf } });
    setId(newRequestId());
    await refresh('voterLists');
  }
  return (
    <ActionButton run={make}>
      <Printer className="size-5" />
      {t('voters.make')}
    </ActionButton>
  );
}

/** A download that is refused has withdrawn the list. */
function thenRefresh(request: Promise<unknown>): Promise<unknown> {
  return request.finally(() => refresh('voterLists'));
}

export function VoterLists(): ReactNode {
  const lists = useQuery({
    ...apiQuery('GET /api/admin/voter-lists'),
    refetchInterval: ({ state }) => pollingInterval(state.data?.items),
  });
  return (
    <Loaded query={lists}>
      {({ items }) =>
        items.length > 0 && (
          <Rows>
            {items.map((list) => {
              const params = { id: list.id };
              return (
                <StoredPdfRow
                  key={list.id}
                  pdf={list}
                  word={(message, values) => t(`voters.pdf.${message}`, values)}
                  download={() =>
                    thenRefresh(download('GET /api/admin/voter-lists/{id}/voters.pdf', { params }))
                  }
                  remove={() => thenRefresh(api('DELETE /api/admin/voter-lists/{id}', { params }))}
                />
              );
            })}
          </Rows>
        )
      }
    </Loaded>
  );
}
