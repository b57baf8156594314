import { HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { useAccount } from '../accounts/session.ts';
import type { PersonProps } from '../people/slots.ts';

export const order = 15;

export function Actions({ person }: PersonProps): ReactNode {
  if (!useAccount().permissions.includes('payments.collect') || person.isDeceased) return null;
  return (
    <ButtonLink to={`/admin/manage/door?person=${person.id}`}>
      <HandCoins className="size-5" />
      {t('overview.tiles.door.title')}
    </ButtonLink>
  );
}
