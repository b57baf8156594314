import type { ReactNode } from 'react';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { refusal } from '../../platform/api.ts';
import { Button, type Look } from '../../platform/ui/button.tsx';
import { showProblem } from '../../platform/ui/dialog.tsx';

interface GuardedProps {
  label: string;
  look: Look;
  whyNot: ErrorCode | undefined;
  act(): void;
}

/** Never disabled, so that an admin who presses it learns why it does not apply. The server has the same guard. */
export function GuardedButton({ label, look, whyNot, act }: GuardedProps): ReactNode {
  return (
    <Button
      look={whyNot ? 'plain' : look}
      className={`px-2! ${whyNot ? 'font-normal! text-soft!' : ''}`}
      onClick={whyNot ? () => showProblem(refusal(whyNot)) : act}
    >
      {label}
    </Button>
  );
}
