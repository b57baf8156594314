import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { Row } from '../../platform/ui/rows.tsx';

export function Links(): ReactNode {
  return (
    <>
      <Row to="/admin/manage/dues/arrears" title={t('arrears.title')} lines={[t('arrears.about')]} />
      <Row to="/admin/manage/dues/voters" title={t('voters.title')} lines={[t('voters.about')]} />
    </>
  );
}
