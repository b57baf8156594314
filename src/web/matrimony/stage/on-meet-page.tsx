import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { Row } from '../../platform/ui/rows.tsx';

export function OnTheDay({ meet }: { meet: { id: string } }): ReactNode {
  return (
    <Row
      to={`/admin/manage/meet/stage?id=${meet.id}`}
      title={t('stage.title')}
      lines={[t('stage.summary')]}
    />
  );
}
