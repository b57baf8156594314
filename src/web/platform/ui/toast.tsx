import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { createStore } from '../store.ts';

const SHOWN_FOR = 3000;

const current = createStore('');
let hiding: number | undefined;

/** For successes only. An error stays until it is dealt with. */
export function toast(message: string): void {
  current.set(message);
  clearTimeout(hiding);
  hiding = window.setTimeout(() => current.set(''), SHOWN_FOR);
}

export function ToastHost(): ReactNode {
  const message = current.useValue();
  return (
    <div role="status" className="pointer-events-none fixed inset-x-4 top-4 z-50 flex justify-center">
      {message && (
        <p className="flex items-center gap-2 rounded-control bg-ink px-4 py-3 font-semibold text-ground shadow-raised">
          <CircleCheck className="size-5 shrink-0" />
          {message}
        </p>
      )}
    </div>
  );
}
