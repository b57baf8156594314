import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { Row } from '../../platform/ui/rows.tsx';
import type { MeetProps } from '../meet/slots.ts';

export function ToPrint({ meet }: MeetProps): ReactNode {
  return (
    <Row
      to={`/admin/manage/meet/print?id=${meet.id}`}
      title={t('meetPrint.title')}
      lines={[t('meetPrint.summary')]}
    />
  );
}
