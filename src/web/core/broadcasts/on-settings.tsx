import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Setting } from '../accounts/setting.tsx';
import { useAssociation } from '../association/association.ts';

export function Rows(): ReactNode {
  const { hasPush } = useAssociation();
  const { data, isError } = useApi('GET /api/broadcasts/choices');
  if (!hasPush && !isError && !data?.mail.length) return null;
  return (
    <Setting Icon={Bell} title={t('broadcasts.title')} lead={t('broadcasts.lead')} to="/settings/news" />
  );
}
