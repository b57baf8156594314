import { type ReactNode, useState } from 'react';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { t } from '../translate.ts';
import { Button, type ButtonProps } from './button.tsx';
import { showProblem } from './dialog.tsx';
import { toast } from './toast.tsx';

interface ActionButtonProps extends Omit<ButtonProps, 'onClick' | 'busy'> {
  run(): Promise<unknown>;
  failure?: ErrorCode;
}

/** A button that calls the server. It shows that it is working, and a failure stays in a dialog until read. */
export function ActionButton({ run, failure, ...props }: ActionButtonProps): ReactNode {
  const [busy, setBusy] = useState(false);
  async function press(): Promise<void> {
    setBusy(true);
    await run().catch((error: unknown) => showProblem(error, failure));
    setBusy(false);
  }
  return <Button {...props} busy={busy} onClick={press} />;
}

export function CopyButton({ text, ...props }: ButtonProps & { text: string }): ReactNode {
  const [message, setMessage] = useState('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setMessage('');
      toast(t('common.copied'));
    } catch {
      // Browsers offer no clipboard to a site without https.
      setMessage(t('common.copyByHand'));
    }
  }
  return (
    <>
      <Button {...props} onClick={copy} />
      {message && <p role="alert">{message}</p>}
    </>
  );
}
