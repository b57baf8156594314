import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { ShownAdmission } from '../../../shared/community/gate/contract.ts';
import { isRefusal } from '../../platform/api.ts';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Spinner } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { CardPage, PageHeading } from '../../platform/ui/page.tsx';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { Admissions, refreshGate } from './admissions.tsx';
import { Count } from './count.tsx';
import { Found } from './found.tsx';
import { GateProblem } from './gate-problem.tsx';
import { forgetLink, keepLink } from './kept-link.ts';
import { PartyCard } from './party-card.tsx';
import { WalkInDialog } from './walk-in-dialog.tsx';
import { nameOf } from './words.ts';

/** A link has no event stream. A hidden tab does not ask. */
const POLL = 4000;

interface GateProps {
  token: string;
  /** The pass that the camera opened. */
  scanned?: string;
  onLeave(): void;
}

export function Gate({ token, scanned, onLeave }: GateProps): ReactNode {
  const { data, error } = useQuery({
    ...apiQuery('POST /api/gate/state', { body: { token } }),
    refetchInterval: ({ state }) => !isRefusal(state.error) && POLL,
  });
  const [params, setParam] = useListParams();
  const q = params.get('q')?.trim();
  const [picked, setPicked] = useState<string>();
  const chosen = scanned || picked;
  const [latest, setLatest] = useState<ShownAdmission>();
  const [isOpen, isShut] = [data !== undefined, isRefusal(error)];
  useEffect(() => {
    if (isShut) forgetLink(token);
    else if (isOpen) keepLink(token);
  }, [token, isOpen, isShut]);

  function goOn(admission?: ShownAdmission): void {
    setPicked(undefined);
    setLatest(admission);
    // This also takes a scanned pass out of the address.
    setParam('q', '');
    void refreshGate();
  }
  function leave(): void {
    forgetLink(token);
    onLeave();
  }

  if (isShut)
    return (
      <CardPage title={t('gate.title')}>
        <ProblemNote error={error} />
        {scanned && <Button onClick={leave}>{t('gate.pass.show')}</Button>}
      </CardPage>
    );
  if (!data)
    return error ? (
      <CardPage title={t('gate.title')}>
        <GateProblem error={error} />
      </CardPage>
    ) : (
      <Spinner />
    );

  return (
    <div className="stack mx-auto w-full max-w-xl gap-3">
      <div className="flex items-start justify-between gap-2">
        <div className="min-w-0">
          <PageHeading title={t('gate.title')} className="text-xl!">
            {data.title}
          </PageHeading>
          <Count {...data.count} />
        </div>
        <More compact of={data.volunteer}>
          <Button onClick={leave}>{t('gate.leave')}</Button>
        </More>
      </div>
      {data.isCancelled && <Note tone="danger">{t('gate.cancelled')}</Note>}
      {chosen ? (
        <PartyCard key={chosen} token={token} pass={chosen} onAdmitted={goOn} onClose={() => goOn()} />
      ) : (
        <>
          <div>
            <SearchBox bare placeholder={t('gate.search')} />
          </div>
          {q ? <Found token={token} q={q} onChoose={setPicked} /> : <GateProblem error={error} />}
          {!q && latest && (
            <div role="status" className="font-bold text-lg">
              <Note tone="good">{t('gate.admitted', { name: nameOf(latest), heads: latest.heads })}</Note>
            </div>
          )}
          <Button
            look="secondary"
            className="min-h-14"
            onClick={() => openDialog(<WalkInDialog token={token} onAdmitted={goOn} />)}
          >
            {t('gate.walkIn.title')}
          </Button>
          {!q && <h2 className="mt-2 text-lg">{t('gate.recent')}</h2>}
          {!q && data.recent.length === 0 && <p className="text-soft">{t('gate.howTo')}</p>}
          {!q && <Admissions token={token} admissions={data.recent} onUndone={() => setLatest(undefined)} />}
        </>
      )}
    </div>
  );
}
