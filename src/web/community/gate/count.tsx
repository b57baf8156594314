import type { ReactNode } from 'react';
import type { GateCount } from '../../../shared/community/gate/contract.ts';
import { t } from '../../platform/translate.ts';

export function Count({ inside, awaited }: GateCount): ReactNode {
  return (
    <p className="flex flex-wrap items-baseline gap-x-3">
      <span className="font-bold text-action text-xl">{t('gate.inside', { inside })}</span>
      <span>{t('gate.awaited', { awaited })}</span>
    </p>
  );
}
