import {
  BookOpen,
  FileSpreadsheet,
  Flag,
  HeartHandshake,
  IndianRupee,
  type LucideIcon,
  Mail,
  ScrollText,
  Settings,
  ShieldCheck,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Messages } from '../../../shared/platform/catalogues.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Overview } from '../../../shared/platform/overview.ts';
import { ResetRequests } from '../../core/accounts/reset-requests.tsx';
import { useAssociation } from '../../core/association/association.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Rangoli } from '../../platform/ui/ornaments.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { BackupCard } from '../backups/backup-card.tsx';
import { MonthsChart } from './months-chart.tsx';

interface TileProps {
  name: keyof Messages['overview']['tiles'];
  to: string;
  Icon: LucideIcon;
  values?: { count?: number; fee?: string };
  waiting?: number;
  failed?: number;
}

function Tile({ name, to, Icon, values, waiting, failed = 0 }: TileProps): ReactNode {
  return (
    <Link to={to} className="card flex gap-3 p-4 hover:border-action">
      <Icon className="mt-1 shrink-0 text-action" />
      <div className="flex grow flex-wrap content-start items-center justify-between gap-x-2 gap-y-1">
        <h2>{t(`overview.tiles.${name}.title`)}</h2>
        {failed > 0 && <Badge tone="danger">{t('overview.failed', { count: failed })}</Badge>}
        {waiting === 0 && failed === 0 && <Badge>{t('overview.clear')}</Badge>}
        {!!waiting && <Badge tone="wait">{t('overview.waiting', { count: waiting })}</Badge>}
        <p className="w-full text-soft">
          {t(`overview.tiles.${name}.text`, { count: 0, fee: '', ...values })}
        </p>
      </div>
    </Link>
  );
}

function Tiles({
  reports,
  users,
  payments,
  profiles,
  mails,
  admins,
  logEntries,
  feePaise,
  lastBackup,
}: Overview): ReactNode {
  return (
    <div className="grid gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-3">
      <Tile
        name="user"
        to="/admin/manage/user"
        Icon={Users}
        values={{ count: users.total }}
        waiting={users.waiting}
      />
      <Tile
        name="payments"
        to="/admin/manage/payments"
        Icon={IndianRupee}
        values={{ count: payments.total }}
        waiting={payments.waiting}
      />
      <Tile
        name="matrimony"
        to="/admin/manage/matrimony"
        Icon={HeartHandshake}
        values={{ count: profiles.total }}
        waiting={profiles.waiting}
      />
      <Tile
        name="reports"
        to="/admin/manage/reports"
        Icon={Flag}
        values={{ count: reports.total }}
        waiting={reports.waiting}
      />
      <Tile name="roll" to="/admin/manage/roll" Icon={FileSpreadsheet} />
      <Tile name="booklet" to="/admin/manage/booklet" Icon={BookOpen} />
      <Tile name="admin" to="/admin/manage/admin" Icon={ShieldCheck} values={{ count: admins }} />
      <Tile name="logs" to="/admin/view/logs" Icon={ScrollText} values={{ count: logEntries }} />
      <Tile name="info" to="/admin/manage/info" Icon={Settings} values={{ fee: formatRupees(feePaise) }} />
      <Tile name="mail" to="/admin/manage/mail" Icon={Mail} {...mails} />
      <BackupCard last={lastBackup} />
    </div>
  );
}

export function OverviewPage(): ReactNode {
  const { sendsMail } = useAssociation();
  return (
    <Page title={t('overview.title')}>
      <Loaded query={useApi('GET /api/admin/overview')}>
        {(data) => (
          <>
            {data.changedProfiles > 0 && (
              <Note tone="wait">
                <Link className="link" to="/admin/manage/matrimony?status=changed">
                  {t('overview.changed', { count: data.changedProfiles })}
                </Link>
              </Note>
            )}
            <ResetRequests />
            <Tiles {...data} />
            <p className="card flex items-center justify-center gap-3 font-semibold font-serif text-lg">
              <Rangoli className="size-8" />
              {t('overview.couples', data.couples)}
            </p>
            {!sendsMail && <Note>{t('overview.noMail')}</Note>}
            <MonthsChart months={data.months} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
