import type { ReactNode } from 'react';
import type { OverviewProps } from '../../platform/feature.ts';
import { Link } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { Note } from '../../platform/ui/status.tsx';

export function AboveTiles({ overview: { changedProfiles } }: OverviewProps): ReactNode {
  if (!changedProfiles) return null;
  return (
    <Note tone="wait">
      <Link className="link" to="/admin/manage/matrimony?status=changed">
        {t('profiles.admin.changedCount', { count: changedProfiles })}
      </Link>
    </Note>
  );
}
