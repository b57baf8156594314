import { type ReactNode, useEffect, useState } from 'react';
import { LanguageChoice } from '../../../core/accounts/language-choice.tsx';
import { t } from '../../../platform/translate.ts';
import { Button } from '../../../platform/ui/button.tsx';

const SHOWN_FOR = 4000;

/** An iPhone has no full screen for a page. */
export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

/** For whoever sets the projector up. It shows when the pointer moves, and the hall never needs to see it. */
export function Help({ held, total }: { held: number; total: number }): ReactNode {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    function show(): void {
      setShown(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setShown(false), SHOWN_FOR);
    }
    const events = ['pointermove', 'pointerdown'];
    for (const event of events) window.addEventListener(event, show);
    return () => {
      clearTimeout(timer);
      for (const event of events) window.removeEventListener(event, show);
    };
  }, []);
  if (!isShown) return <div className="absolute inset-0 cursor-none" />;
  return (
    <div className="card absolute top-4 right-4 ml-4 flex max-w-md flex-col gap-2 font-normal font-sans text-base shadow-raised">
      <Button onClick={toggleFullScreen}>{t('projector.fullScreen')}</Button>
      <p>{t('projector.keys')}</p>
      <p className="text-soft">{t('projector.photos', { held, total })}</p>
      <LanguageChoice />
    </div>
  );
}
