import { Vote } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';

export function Links(): ReactNode {
  return (
    useAccount().hasDues && (
      <ButtonLink to="/admin/manage/dues/voters">
        <Vote className="size-5" />
        {t('voters.title')}
      </ButtonLink>
    )
  );
}
