import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { spacedCode } from '../../../shared/community/gate/code.ts';
import type { PassEntry, ShownAdmission } from '../../../shared/community/gate/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api, isRefusal } from '../../platform/api.ts';
import { outlastDoubleTap } from '../../platform/double-tap.ts';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Spinner } from '../../platform/ui/loaded.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { Admissions, refreshGate } from './admissions.tsx';
import { GateProblem } from './gate-problem.tsx';
import { headsText, nameOf, refusalText } from './words.ts';

interface PartyCardProps {
  token: string;
  /** Its code, or the token of its QR code. */
  pass: string;
  onAdmitted(admission: ShownAdmission): void;
  onClose(): void;
}

function AdmitButtons({
  left,
  busy,
  admit,
}: {
  left: number;
  busy: boolean;
  admit(heads: number): void;
}): ReactNode {
  const fewer = Array.from({ length: left - 1 }, (_, index) => index + 1);
  return (
    <>
      <Button className="min-h-16 text-xl" busy={busy} onClick={() => admit(left)}>
        {t('gate.admit', { heads: left })}
      </Button>
      {fewer.length > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          {t('gate.orOnly')}
          {fewer.map((heads) => (
            <Button
              key={heads}
              look="plain"
              className="min-h-14 min-w-14 text-xl"
              aria-label={t('gate.admit', { heads })}
              onClick={() => busy || admit(heads)}
            >
              {heads}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

export function PartyCard({ token, pass, onAdmitted, onClose }: PartyCardProps): ReactNode {
  // What an earlier look at this pass found must never be shown as the present.
  const look = useQuery({ ...apiQuery('POST /api/gate/look', { body: { token, pass } }), gcTime: 0 });
  const [id, setId] = useState(newRequestId);
  const admit = useMutation({
    networkMode: 'always',
    mutationFn: (body: PassEntry) => outlastDoubleTap(api('POST /api/gate/admissions', { body })),
    onSuccess: onAdmitted,
    onError: (error) => isRefusal(error) && refreshGate(),
  });
  const party = look.data;
  // Once the screen shows that a try whose answer was lost did count, the next press is a new admission.
  if (party?.admissions.some((admission) => admission.id === id)) setId(newRequestId());
  const failure = admit.variables?.id === id && !party?.refusal && admit.error;
  return (
    <>
      {look.isPending && <Spinner />}
      <GateProblem error={failure || look.error} />
      {party && (
        <section className="card stack gap-3">
          <div>
            <h2 className="text-2xl">{nameOf(party)}</h2>
            <p className="font-semibold text-lg">{`${headsText(party)} · ${spacedCode(party.code)}`}</p>
          </div>
          {party.refusal && (
            <div role="alert" className="font-bold text-lg">
              <Note tone="danger">{refusalText(party.refusal)}</Note>
            </div>
          )}
          {party.owedPaise > 0 && (
            <Note tone="wait">{t('gate.unpaid', { amount: formatRupees(party.owedPaise) })}</Note>
          )}
          {party.claimedPaise > 0 && (
            <Note>{t('gate.claimed', { amount: formatRupees(party.claimedPaise) })}</Note>
          )}
          {!party.refusal && (
            <AdmitButtons
              left={party.heads - party.admitted}
              busy={admit.isPending}
              admit={(heads) =>
                admit.mutate({ token, id, heads, code: party.code, admitted: party.admitted })
              }
            />
          )}
        </section>
      )}
      <Button
        look={party?.refusal || look.error ? 'primary' : 'plain'}
        className="min-h-14"
        onClick={onClose}
      >
        {t('gate.next')}
      </Button>
      {party && <Admissions token={token} admissions={party.admissions} />}
    </>
  );
}
