import type { ReactNode } from 'react';
import type { ReportRow } from '../../../shared/matrimony/safety/contract.ts';
import { reportStatuses } from '../../../shared/matrimony/safety/statuses.ts';
import { HOUR } from '../../../shared/platform/dates.ts';
import { confirmDecision } from '../../core/inbox/confirm-decision.ts';
import { api } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { withReason } from '../../platform/ui/confirm.tsx';
import { PhoneLink } from '../../platform/ui/contact-links.tsx';
import { AdminPage } from '../../platform/ui/page.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { actionsColumn, type Column, StatusFilter, Table, useTableQuery } from '../../platform/ui/table.tsx';
import { formatProfileNumber } from '../profiles/profile-parts.tsx';

function Reported({ profile }: ReportRow): ReactNode {
  return (
    <>
      <p className="font-semibold font-serif text-lg">
        {profile.name ?? profile.ownerName ?? t('safety.queue.unknown')}
      </p>
      <p className="text-soft">
        {[
          formatProfileNumber(profile.number),
          profile.status && t(`profiles.admin.status.${profile.status}`),
          profile.availability &&
            profile.availability !== 'open' &&
            t(`families.status.${profile.availability}`),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {profile.reports > 1 && (
        <Badge tone="danger">{t('safety.queue.times', { count: profile.reports })}</Badge>
      )}
    </>
  );
}

function Complaint({ reason, text, theirNote, notes }: ReportRow): ReactNode {
  const shown = notes.length === 0 && theirNote ? [{ by: 'reported', text: theirNote, at: '' }] : notes;
  return (
    <div className="whitespace-pre-line">
      <p className="font-semibold">{t(`safety.report.reasons.${reason}`)}</p>
      <p>{text}</p>
      {shown.map(({ by, text: note, at }) => (
        <p key={`${by}${at}${note}`} className="text-soft">
          {t(by === 'reported' ? 'safety.queue.theirNote' : 'safety.queue.reportersNote', { note })}
        </p>
      ))}
    </div>
  );
}

function Reporter({ reporter, reportedAt }: ReportRow): ReactNode {
  return (
    <>
      <p>{reporter.name}</p>
      {reporter.phone && <PhoneLink phone={reporter.phone} />}
      <p className="text-soft">{formatInstant(reportedAt)}</p>
    </>
  );
}

function Age({ status, reportedAt, outcome }: ReportRow): ReactNode {
  if (status === 'closed') {
    return (
      <>
        <Badge>{t('safety.queue.status.closed')}</Badge>
        <p className="text-soft">{outcome}</p>
      </>
    );
  }
  const hours = Math.max(0, Math.floor((Date.now() - Date.parse(reportedAt)) / HOUR));
  const age =
    hours < 48
      ? t('safety.queue.hours', { hours })
      : t('safety.queue.days', { days: Math.floor(hours / 24) });
  return <Badge tone={hours < 24 ? 'wait' : 'danger'}>{age}</Badge>;
}

function Actions({ id, status, profile, reporter }: ReportRow): ReactNode {
  const params = { id };
  const suspend = (): void =>
    confirmDecision({
      text: t('profiles.admin.confirm.suspend', { name: profile.name ?? '' }),
      reversible: true,
      content: (
        <>
          {profile.siblings.length > 0 && (
            <Note tone="wait">{t('safety.queue.suspendsToo', { names: profile.siblings.join(', ') })}</Note>
          )}
          <p>{t('safety.queue.suspendCloses', { name: reporter.name })}</p>
        </>
      ),
      run: () => api('POST /api/admin/reports/{id}/suspend', { params }),
      done: t('profiles.admin.done.suspend'),
    });
  const close = (): void =>
    confirmDecision({
      text: t('safety.queue.closeConfirm', { name: reporter.name, number: String(profile.number) }),
      reversible: true,
      ...withReason,
      run: (body) => api('POST /api/admin/reports/{id}/close', { params, body }),
      done: t('safety.queue.closed'),
    });
  return (
    <>
      {profile.name && (
        <ButtonLink look="plain" to={`/admin/view/profile?id=${profile.id}`}>
          {t('profiles.admin.read')}
        </ButtonLink>
      )}
      {status === 'open' && profile.status === 'approved' && (
        <Button look="danger" onClick={suspend}>
          {t('profiles.admin.actions.suspend')}
        </Button>
      )}
      {status === 'open' && (
        <Button look="secondary" onClick={close}>
          {t('safety.queue.close')}
        </Button>
      )}
    </>
  );
}

export function ReportsPage(): ReactNode {
  const columns: Column<ReportRow>[] = [
    { header: t('profiles.admin.profile'), bare: true, className: 'lg:min-w-44', cell: Reported },
    { header: t('safety.queue.complaint'), bare: true, className: 'lg:w-[28%]', cell: Complaint },
    { header: t('safety.queue.reporter'), cell: Reporter },
    { header: t('common.table.status'), className: 'lg:max-w-56', cell: Age },
    actionsColumn(Actions),
  ];
  const query = useTableApi('GET /api/admin/reports', { query: useTableQuery(reportStatuses) });
  return (
    <AdminPage title={t('safety.queue.title')} lead={t('safety.queue.lead')}>
      {query.data?.needsAnotherAdmin && <Note tone="danger">{t('safety.queue.needsAnotherAdmin')}</Note>}
      <Table
        query={query}
        columns={columns}
        keyOf={({ id }) => id}
        searchFor={t('safety.queue.search')}
        empty={t('safety.queue.empty')}
        filter={
          <StatusFilter statuses={reportStatuses} label={(status) => t(`safety.queue.status.${status}`)} />
        }
      />
    </AdminPage>
  );
}
