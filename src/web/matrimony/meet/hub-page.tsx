import type { ReactNode } from 'react';
import { genders } from '../../../shared/core/people/person.ts';
import type { ManagedMeet, Meet, MeetCounts } from '../../../shared/matrimony/meet/contract.ts';
import { EventRow, useEventId } from '../../community/events/parts.tsx';
import { ShareEvent } from '../../community/events/share.tsx';
import { api } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { describeArrivals, describeMeetFees, isGoingAhead, MeetFacts, totalOf } from './parts.tsx';

type Additions = AdditionsTo<'/admin/manage/meet'>;

function freeze({ id, counts }: ManagedMeet): void {
  confirm({
    text: t('meet.hub.confirmFreeze', { count: totalOf(counts.registered) }),
    async run() {
      await api('POST /api/admin/meets/{id}/freeze', { params: { id } });
      await refresh('meetEntries');
    },
  });
}

function Counts({ counts }: { counts: MeetCounts }): ReactNode {
  const labelOf = (name: keyof MeetCounts): string =>
    name === 'registered' || name === 'waiting' ? t(`meet.states.${name}`) : t(`meet.filters.${name}`);
  return (
    <table className="w-full text-right tabular-nums">
      <thead>
        <tr>
          <td />
          {genders.map((gender) => (
            <th key={gender} scope="col" className="pl-3">
              {t(`meet.genders.${gender}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(Object.keys(counts) as (keyof MeetCounts)[]).map((name) => (
          <tr key={name} className="border-line border-t">
            <th scope="row" className="py-1.5 text-left font-normal text-soft">
              {labelOf(name)}
            </th>
            {genders.map((gender) => (
              <td key={gender} className="font-semibold">
                {counts[name][gender]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Hub({ meet, additions }: { meet: ManagedMeet } & Additions): ReactNode {
  const { id, counts, frozenAt } = meet;
  return (
    <div className="grid items-start gap-5 *:min-w-0 lg:grid-cols-2">
      <div className="stack">
        {!frozenAt && isGoingAhead(meet) && (
          <div className="card stack gap-3">
            <p>{t('meet.hub.notFrozen')}</p>
            <Button
              look={totalOf(counts.registered) > 0 ? 'primary' : 'plain'}
              className="sm:self-start"
              onClick={() => freeze(meet)}
            >
              {t('meet.hub.freeze')}
            </Button>
          </div>
        )}
        <Rows>
          <Row
            to={`/admin/manage/meet/desk?id=${id}`}
            title={t('meet.desk.title')}
            lines={[describeArrivals(counts)]}
          />
          <Added parts={additions.map(({ OnTheDay }) => OnTheDay)} meet={meet} />
          <Row
            to={`/admin/manage/meet/entries?id=${id}`}
            title={t('meet.entries.title')}
            lines={[t('meet.hub.entries', { count: totalOf(counts.registered) })]}
          />
          <Added parts={additions.map(({ ToPrint }) => ToPrint)} meet={meet} />
          <Row
            to={`/admin/manage/events/event?id=${id}`}
            title={t('meet.hub.event')}
            lines={[t('meet.hub.eventText')]}
          />
        </Rows>
      </div>
      <div className="card stack gap-3">
        <MeetFacts meet={meet} />
        <Counts counts={counts} />
        <div className="actions empty:hidden">
          <ShareEvent event={meet} fees={describeMeetFees(meet)} invitation={t('meet.hub.invitation')} />
        </div>
      </div>
    </div>
  );
}

function ChosenMeet({ id, additions }: { id: string } & Additions): ReactNode {
  const query = useApi('GET /api/admin/meets/{id}', { params: { id } });
  return <Loaded query={query}>{(meet) => <Hub meet={meet} additions={additions} />}</Loaded>;
}

function OtherMeets({ meets }: { meets: Meet[] }): ReactNode {
  if (meets.length === 0) return null;
  return (
    <HomeSection title={t('meet.hub.others')}>
      <Rows>
        {meets.map((meet) => (
          <EventRow key={meet.id} event={meet} to={`/admin/manage/meet?id=${meet.id}`} />
        ))}
      </Rows>
    </HomeSection>
  );
}

/** With no meet named, it shows the next one, or else the latest. */
export function HubPage({ additions }: Additions): ReactNode {
  const query = useApi('GET /api/admin/meets');
  const meets = query.data?.items ?? [];
  const id = useEventId() || (meets.filter(isGoingAhead).at(-1) ?? meets[0])?.id;
  const meet = meets.find((one) => one.id === id);
  const make = <ButtonLink to="/admin/manage/meet/edit">{t('meet.form.new')}</ButtonLink>;
  const actions =
    meet && isGoingAhead(meet) ? (
      <More of={meet.title}>
        <ButtonLink to={`/admin/manage/meet/edit?id=${id}`}>{t('meet.form.edit')}</ButtonLink>
        <ButtonLink to={`/meet?id=${id}`}>{t('meet.hub.asFamily')}</ButtonLink>
        {make}
      </More>
    ) : (
      query.data && make
    );
  return (
    <Page medium title={meet?.title ?? t('overview.tiles.meet.title')} actions={actions}>
      <Loaded query={query}>
        {() => (id ? <ChosenMeet id={id} additions={additions} /> : <Empty>{t('meet.hub.none')}</Empty>)}
      </Loaded>
      <OtherMeets meets={meets.filter((one) => one !== meet)} />
    </Page>
  );
}
