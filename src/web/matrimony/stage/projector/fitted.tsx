import { type ReactNode, useLayoutEffect, useRef } from 'react';

const SMALLEST = 0.3;

function fit(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  for (let scale = 1; scale > SMALLEST; scale -= 0.03) {
    text.style.fontSize = `${scale}em`;
    if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth) return;
  }
}

/** Shrinks its text until it fits, since nobody can scroll a wall and a name must not be cut. */
export function Fitted({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const refit = (): unknown => box.current && fit(box.current);
    refit();
    void document.fonts.ready.then(refit);
    window.addEventListener('resize', refit);
    return () => window.removeEventListener('resize', refit);
  });
  return (
    <div ref={box} className={`flex min-h-0 items-center ${className}`}>
      <div className="w-full">{children}</div>
    </div>
  );
}
