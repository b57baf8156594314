import type { ReactNode } from 'react';
import { errorCodeOf } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ProblemNote } from '../../platform/ui/problem.tsx';
import { Note } from '../../platform/ui/status.tsx';

function isOffline(error: unknown): boolean {
  return ['offline', 'unanswered'].includes(errorCodeOf(error) ?? '');
}

export function GateProblem({ error }: { error: unknown }): ReactNode {
  if (!error) return null;
  if (!isOffline(error)) return <ProblemNote error={error} />;
  return (
    <div role="alert" className="font-semibold">
      <Note tone="danger">{t('gate.offline')}</Note>
    </div>
  );
}
