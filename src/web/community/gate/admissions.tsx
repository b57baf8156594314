import type { ReactNode } from 'react';
import { spacedCode } from '../../../shared/community/gate/code.ts';
import type { ShownAdmission } from '../../../shared/community/gate/contract.ts';
import { api } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { queryClient } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { nameOf } from './words.ts';

export function refreshGate(): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => String(queryKey[0]).startsWith('POST /api/gate/'),
  });
}

interface AdmissionsProps {
  admissions: ShownAdmission[];
  /** With a volunteer's link, each can be undone. */
  token?: string;
  bare?: boolean;
  onUndone?(): void;
}

export function Admissions({ admissions, token, bare, onUndone }: AdmissionsProps): ReactNode {
  function askToUndo(token: string, admission: ShownAdmission): void {
    confirm({
      reversible: true,
      text: t('gate.confirmUndo', { name: nameOf(admission), heads: admission.heads }),
      async run() {
        await api('POST /api/gate/undo', { body: { token, id: admission.id } });
        onUndone?.();
        await refreshGate();
      },
    });
  }
  if (admissions.length === 0) return null;
  return (
    <Rows bare={bare}>
      {admissions.map((admission) => (
        <Row
          key={admission.id}
          title={nameOf(admission)}
          lines={[
            [
              t('gate.heads', { heads: admission.heads }),
              admission.isWalkIn && t('gate.walkIn.mark'),
              admission.passCode && spacedCode(admission.passCode),
              admission.volunteer,
            ]
              .filter(Boolean)
              .join(' · '),
            formatInstant(admission.at),
          ]}
          end={
            token && (
              <Button look="text" onClick={() => askToUndo(token, admission)}>
                {t('gate.undo')}
              </Button>
            )
          }
        />
      ))}
    </Rows>
  );
}
