import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { useLinkToken } from '../../../platform/link-token.ts';
import { errorText, t } from '../../../platform/translate.ts';
import { useKeys } from '../use-keys.ts';
import { Help, toggleFullScreen } from './help.tsx';
import { CandidateSlide, TitleSlide } from './slides.tsx';
import { usePhotos } from './use-photos.ts';
import { usePosition } from './use-position.ts';
import { type Show, useProjection } from './use-projection.ts';

const TYPING_KEPT_FOR = 4000;

function Slides({ token, show, isOffline }: { token: string; show: Show; isOffline: boolean }): ReactNode {
  const { order, slides } = show;
  const { position, isByHand, goTo, followOperator } = usePosition(show);
  const { photoOf, ...photos } = usePhotos(token, show);
  const [isBlank, setBlank] = useState(false);
  const [typed, setTyped] = useState({ number: '', isUnknown: false });
  const type = (number: string, isUnknown = false): void => setTyped({ number, isUnknown });
  useEffect(() => {
    if (!typed.number) return undefined;
    const timer = setTimeout(() => setTyped({ number: '', isUnknown: false }), TYPING_KEPT_FOR);
    return () => clearTimeout(timer);
  }, [typed]);

  function goToTyped(): void {
    const place = order.indexOf(Number(typed.number));
    if (place >= 0) goTo(place);
    type(place < 0 ? typed.number : '', place < 0);
  }
  const next = (): void => goTo(Math.floor(position) + 1);
  const back = (): void => goTo(Math.ceil(position) - 1);
  const blank = (): void => setBlank(!isBlank);
  const digits = [...'0123456789'].flatMap((digit) =>
    ['Digit', 'Numpad'].map((row) => [
      row + digit,
      () => type(((typed.isUnknown ? '' : typed.number) + digit).slice(-5)),
    ]),
  );
  // A clicker sends Page Up and Down, a full stop to blank, and F5 to start.
  useKeys({
    ...{ ArrowRight: next, ArrowDown: next, PageDown: next, Space: next },
    ...{ ArrowLeft: back, ArrowUp: back, PageUp: back },
    ...{ KeyB: blank, Period: blank, KeyF: toggleFullScreen, F5: toggleFullScreen, KeyO: followOperator },
    ...{ Enter: goToTyped, NumpadEnter: goToTyped, Backspace: () => type(typed.number.slice(0, -1)) },
    ...Object.fromEntries(digits),
  });

  function note(): string | undefined {
    if (typed.number)
      return t(typed.isUnknown ? 'projector.notInQueue' : 'projector.typed', { number: typed.number });
    if (isOffline) return t('projector.offline');
    return isByHand ? t('projector.byHand') : undefined;
  }
  function greeting(): string | undefined {
    if (position < 0) return t('projector.welcome');
    return position > order.length - 1 ? t('projector.thanks') : undefined;
  }
  const [slide, coming] = [position, Math.floor(position) + 1].map((place) =>
    slides.find(({ serial }) => serial === order[place]),
  );

  if (isBlank) return <div className="h-full cursor-none bg-[black]" />;
  return (
    <>
      {slide ? (
        <CandidateSlide slide={slide} photo={photoOf(slide)} next={coming} />
      ) : (
        <TitleSlide title={show.title} words={greeting()} next={coming} />
      )}
      <p
        role="status"
        className="absolute right-[2em] bottom-[0.15em] font-normal font-sans text-[1.15em] text-on-action"
      >
        {note()}
      </p>
      <Help {...photos} />
    </>
  );
}

function Projector({ token }: { token: string }): ReactNode {
  const { show, isOffline = false, ended } = useProjection(token);
  if (show) return <Slides token={token} show={show} isOffline={isOffline} />;
  // A link that was cut short fails the check of its field.
  const problem = ended?.problem.code === 'validation' ? { code: 'eventLinkUnknown' } : ended?.problem;
  const waiting = t(isOffline ? 'projector.connecting' : 'common.loading');
  return <TitleSlide title={t('projector.title')} words={problem ? errorText(problem) : waiting} />;
}

export function ProjectorPage(): ReactNode {
  const token = useLinkToken();
  // A lit hall washes out a dark picture, whichever theme the computer prefers.
  useLayoutEffect(() => {
    document.title = t('common.pageTitle', { screen: t('projector.title') });
    document.documentElement.dataset.theme = 'light';
  });
  // Every length inside is in em, which is 16 px at 1920 × 1080, so the picture is the same on any projector.
  return (
    <main className="fixed inset-0 flex items-center bg-[black] font-semibold font-serif text-[length:min(0.9vw,1.4815vh)] leading-[1.3] wrap-normal">
      {/* On an upright phone it keeps the shape of a slide. */}
      <div className="relative size-full max-h-[80vw] overflow-hidden bg-action-hover">
        <Projector key={token} token={token} />
      </div>
    </main>
  );
}
