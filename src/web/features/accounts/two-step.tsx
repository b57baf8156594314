import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { api, type Output } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { CopyButton } from '../../ui/action-button.tsx';
import { Button, buttonClass } from '../../ui/button.tsx';
import { confirmWithPassword } from '../../ui/confirm.tsx';
import { PasswordField, TextField, verbatim } from '../../ui/fields.tsx';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { Badge, Note } from '../../ui/status.tsx';
import { toast } from '../../ui/toast.tsx';
import { useAccount } from './session.ts';

type Pairing = Output<'POST /api/account/two-step'>;

function AskPassword({ onPairing }: { onPairing(pairing: Pairing): void }): ReactNode {
  const form = useForm({ defaultValues: { password: '' } });
  return (
    <Form form={form} onSubmit={async (body) => onPairing(await api('POST /api/account/two-step', { body }))}>
      {useAccount().mustSetUpTwoStep && <Note tone="wait">{t('errors.twoStepNeeded')}</Note>}
      <p>{t('security.twoStep.lead')}</p>
      <PasswordField name="password" label={t('accounts.password')} />
      <SubmitButton className="self-start">{t('security.twoStep.begin')}</SubmitButton>
    </Form>
  );
}

function PairApp({ pairing, onPaired }: { pairing: Pairing; onPaired(codes: string[]): void }): ReactNode {
  const form = useForm({ defaultValues: { code: '' } });
  async function turnOn(body: { code: string }): Promise<void> {
    const { recoveryCodes } = await api('PUT /api/account/two-step', { body });
    await refresh('/api/account/security', '/api/session');
    onPaired(recoveryCodes);
  }
  return (
    <Form form={form} onSubmit={turnOn}>
      <p>{t('security.twoStep.pair')}</p>
      <img
        src={pairing.qrImage}
        alt={t('security.twoStep.qr')}
        width={240}
        height={240}
        className="rounded-control"
      />
      <p className="select-all rounded-control bg-wash p-3 font-semibold">{pairing.secret}</p>
      <div className="actions">
        <a href={pairing.uri} className={buttonClass('secondary')}>
          {t('security.twoStep.openApp')}
        </a>
        <CopyButton look="plain" text={pairing.secret}>
          {t('security.twoStep.copyKey')}
        </CopyButton>
      </div>
      <TextField
        name="code"
        label={t('security.code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        className="max-w-48"
        {...verbatim}
      />
      <SubmitButton className="self-start">{t('security.twoStep.turnOn')}</SubmitButton>
    </Form>
  );
}

function RecoveryCodes({ codes, onSaved }: { codes: string[]; onSaved(): void }): ReactNode {
  return (
    <>
      <Note tone="wait">{t('security.twoStep.saveCodes')}</Note>
      <ul className="grid gap-1 rounded-control bg-wash p-3 font-semibold tabular-nums sm:grid-cols-2">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="actions">
        <CopyButton look="secondary" text={codes.join('\n')}>
          {t('security.twoStep.copyCodes')}
        </CopyButton>
        <Button onClick={onSaved}>{t('security.twoStep.codesSaved')}</Button>
      </div>
    </>
  );
}

function confirmTurningOff(): void {
  confirmWithPassword({
    text: t('security.twoStep.turnOffConfirm'),
    reversible: true,
    async run(body) {
      await api('POST /api/account/two-step/removal', { body });
      toast(t('security.twoStep.isOff'));
      await refresh('/api/account/security', '/api/session');
    },
  });
}

export function TwoStep({ twoStep, recoveryCodesLeft }: Output<'GET /api/account/security'>): ReactNode {
  const [pairing, setPairing] = useState<Pairing>();
  const [codes, setCodes] = useState<string[]>();

  function showCodes(recoveryCodes: string[]): void {
    setPairing(undefined);
    setCodes(recoveryCodes);
  }

  if (codes) return <RecoveryCodes codes={codes} onSaved={() => setCodes(undefined)} />;
  if (pairing) return <PairApp pairing={pairing} onPaired={showCodes} />;
  if (!twoStep) return <AskPassword onPairing={setPairing} />;
  return (
    <>
      <Badge tone="good">{t('security.twoStep.isOn')}</Badge>
      <p>{t('security.twoStep.codesLeft', { count: recoveryCodesLeft })}</p>
      <Button look="danger" className="self-start" onClick={confirmTurningOff}>
        {t('security.twoStep.turnOff')}
      </Button>
    </>
  );
}
