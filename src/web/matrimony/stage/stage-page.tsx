import { type ReactNode, useState } from 'react';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import type { StageView } from '../../../shared/matrimony/stage/contract.ts';
import { outlastDoubleTap } from '../../platform/double-tap.ts';
import { useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog, showProblem } from '../../platform/ui/dialog.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { GoToDialog } from './go-to-dialog.tsx';
import { type Move, sendMove, useHasJustMoved } from './moves.ts';
import { OnStageCard } from './on-stage-card.tsx';
import { ProjectorLinks } from './projector-links.tsx';
import { QueueRows } from './queue-rows.tsx';
import { useKeys } from './use-keys.ts';

const ROWS_SHOWN = 6;

function Operator({ id, stage }: { id: string; stage: StageView }): ReactNode {
  const { done, onStage, waiting, skipped } = stage;
  const [busy, setBusy] = useState(false);
  const hasJustMoved = useHasJustMoved(stage);

  async function move(wanted: Move): Promise<void> {
    if (busy) return;
    if (hasJustMoved()) return toast(t('stage.alreadyMoved'));
    setBusy(true);
    await outlastDoubleTap(sendMove(id, stage, wanted).catch(showProblem));
    setBusy(false);
  }
  const offer = (wanted: Move, isPossible: boolean): (() => unknown) | undefined =>
    isPossible ? () => move(wanted) : undefined;
  const number = onStage ? serialText(onStage.serial) : '';
  const next = offer({ move: 'next' }, onStage !== null || waiting.length > 0);
  const back = offer({ move: 'back' }, onStage !== null || done.length > 0);
  const skip = offer({ move: 'skip', number }, onStage !== null);
  const later = offer({ move: 'later', number }, onStage !== null);
  const goTo = (): void => openDialog(<GoToDialog id={id} />);
  const otherSeries = stage.firstSeries === 'Male' ? 'Female' : 'Male';
  useKeys({
    ArrowRight: next,
    PageDown: next,
    ArrowLeft: back,
    PageUp: back,
    KeyS: skip,
    KeyL: later,
    KeyG: goTo,
  });

  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <OnStageCard stage={stage}>
        <Button className="min-h-16 text-xl" busy={busy} disabled={!next} onClick={next}>
          {waiting[0] ? t('stage.next', { number: serialText(waiting[0].serial) }) : t('stage.finish')}
        </Button>
        <div className="flex flex-wrap gap-2 *:grow">
          {Object.entries({ back, later, skip }).map(([name, action]) => (
            <Button key={name} look="plain" className="px-1.5!" disabled={!action} onClick={action}>
              {t(`stage.${name as 'back' | 'later' | 'skip'}`)}
            </Button>
          ))}
        </div>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Button look="text" onClick={goTo}>
            {t('stage.goTo')}
          </Button>
          <More of={t('stage.title')}>
            <Button onClick={() => move({ move: 'seriesFirst', series: otherSeries })}>
              {t(`stage.first.${otherSeries}`)}
            </Button>
          </More>
        </div>
        <p className="text-small text-soft max-lg:hidden">{t('stage.keys')}</p>
      </OnStageCard>
      <section className="flex flex-col gap-3 lg:row-span-2">
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h2>{t('stage.waiting')}</h2>
          <p className="text-soft">{t('stage.progress', { done: done.length, waiting: waiting.length })}</p>
        </div>
        {waiting.length === 0 ? (
          <p className="card text-soft">{t('stage.nobodyWaits')}</p>
        ) : (
          <QueueRows
            candidates={waiting.slice(0, ROWS_SHOWN)}
            offers={['call', 'later', 'skip']}
            onMove={move}
          />
        )}
        {waiting.length > ROWS_SHOWN && (
          <p className="text-center text-soft">
            {t('stage.andMore', { count: waiting.length - ROWS_SHOWN })}
          </p>
        )}
        {skipped.length > 0 && (
          <Fold title={t('stage.skipped', { count: skipped.length })}>
            <QueueRows candidates={skipped} offers={['call', 'later']} onMove={move} />
          </Fold>
        )}
      </section>
      <ProjectorLinks id={id} />
    </div>
  );
}

export function StagePage(): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/admin/meets/{id}/stage', { params: { id } });
  return (
    <Page title={t('stage.title')} back={`/admin/manage/meet?id=${id}`} backLabel={query.data?.title} medium>
      <Loaded query={query}>{(stage) => <Operator id={id} stage={stage} />}</Loaded>
    </Page>
  );
}
