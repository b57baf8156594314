import type { ReactNode } from 'react';
import { api, type Output } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { refreshAll, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { formatProfileNumber } from '../profiles/profile-parts.tsx';

function Blocked({ id, number, name, at }: Output<'GET /api/blocks'>['items'][number]): ReactNode {
  const unblock = (): void =>
    confirm({
      text: t('safety.block.unblockConfirm', { name: name ?? formatProfileNumber(number) }),
      reversible: true,
      async run() {
        await api('DELETE /api/blocks/{id}', { params: { id } });
        toast(t('safety.block.unblocked'));
        await refreshAll();
      },
    });
  return (
    <li className="card actions justify-between">
      <div>
        <p className="font-semibold">{[name, formatProfileNumber(number)].filter(Boolean).join(' · ')}</p>
        <p className="text-soft">{t('safety.block.since', { date: formatDay(at) })}</p>
      </div>
      <Button look="secondary" onClick={unblock}>
        {t('safety.block.unblock')}
      </Button>
    </li>
  );
}

export function BlockedPage(): ReactNode {
  return (
    <Page narrow title={t('safety.block.title')} back="/settings">
      <Loaded query={useApi('GET /api/blocks')}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t('safety.block.empty')}</Empty>
          ) : (
            <ul className="stack gap-3">
              {items.map((item) => (
                <Blocked key={item.id} {...item} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
