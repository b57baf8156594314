import { Fragment, type ReactNode } from 'react';
import { serialText } from '../../../../shared/matrimony/meet/serials.ts';
import type { Slide } from '../../../../shared/matrimony/stage/contract.ts';
import { useAssociation } from '../../../core/association/association.ts';
import { t } from '../../../platform/translate.ts';
import { Rangoli } from '../../../platform/ui/ornaments.tsx';
import { choiceLabel, formatHeight, formatJob } from '../../profiles/choices.ts';
import { Fitted } from './fitted.tsx';
import { Arch, Garland, Mandala } from './ornaments.tsx';

const GROUND =
  'flex h-full bg-[radial-gradient(circle_at_25%_45%,var(--color-action),var(--color-action-hover)_70%)]';
const HEADING = 'text-[7em] text-action leading-[1.22]';
const RULE = 'h-[0.16em] grow bg-[linear-gradient(to_left,var(--color-marigold),transparent)]';

function Divider(): ReactNode {
  return (
    <div className="mx-auto my-[1.5em] flex w-3/4 items-center gap-[1.2em]">
      <span className={RULE} />
      <Rangoli className="size-[3.4em]" />
      <span className={`${RULE} [transform:scaleX(-1)]`} />
    </div>
  );
}

interface CardProps {
  leaves: number;
  next: Slide | undefined;
  children: ReactNode;
}

/** The ivory card, with a garland above and whoever is next below. */
function Card({ leaves, next, children }: CardProps): ReactNode {
  return (
    <div className="relative flex min-w-0 flex-1 flex-col overflow-hidden rounded-[1.2em] border-[0.3em] border-marigold bg-paper text-center">
      <Garland leaves={leaves} />
      {children}
      {next && (
        <p className="flex shrink-0 items-baseline justify-center gap-[0.5em] whitespace-nowrap bg-wash px-[1em] py-[0.25em] text-[3.2em] leading-normal">
          <span className="text-[0.8em] text-soft">{t('projector.next')}</span>
          <span className="text-action">{serialText(next.serial)}</span>
          <span className="truncate">{next.name}</span>
        </p>
      )}
    </div>
  );
}

/** The photo with the number under it, or else the number alone in the window. */
function Portrait({ serial, photo }: { serial: number; photo: string | undefined }): ReactNode {
  const place = photo
    ? 'top-[98%] rounded-full border-[0.045em] border-marigold px-[0.45em] text-[9em] leading-[1.12]'
    : 'top-[55%] flex size-[2.4em] items-center justify-center rounded-full text-[9.5em]';
  return (
    <div className="relative mr-[2em] flex w-[41em] shrink-0 items-center">
      <Mandala className="top-[46%] left-1/2 w-[76em] max-w-none stroke-[0.35] opacity-30" />
      <div className={`relative w-full ${photo ? 'mb-[6em]' : ''}`}>
        <Arch photo={photo} />
        {!photo && <Mandala className="top-[55%] left-1/2 w-[35em] stroke-[0.7]" />}
        <p className={`absolute left-1/2 bg-paper text-action [transform:translate(-50%,-50%)] ${place}`}>
          {serialText(serial)}
        </p>
      </div>
    </div>
  );
}

interface CandidateSlideProps {
  slide: Slide;
  photo: string | undefined;
  next: Slide | undefined;
}

export function CandidateSlide({ slide, photo, next }: CandidateSlideProps): ReactNode {
  const facts = [
    [t('projector.education'), choiceLabel(slide.education)],
    [t('projector.work'), formatJob(slide.work)],
    [t('projector.town'), slide.town],
    [t('projector.gotra'), slide.gotra],
  ].filter(([, value]) => value);
  return (
    <div className={`${GROUND} p-[2em]`}>
      <Portrait serial={slide.serial} photo={photo} />
      <Card leaves={14} next={next}>
        <Fitted className="mx-[3em] mt-[0.4em] h-[4em] shrink-0">
          <p className="text-[2.5em] text-soft">{useAssociation().name}</p>
        </Fitted>
        <Fitted className="mx-[3em] mb-[1.2em] flex-1">
          <h1 className={HEADING}>{slide.name}</h1>
          <p className="flex items-center justify-center gap-[0.6em] text-[4em]">
            <span>{t('profiles.sheet.age', { age: slide.age })}</span>
            <span className="size-[0.2em] bg-marigold [transform:rotate(45deg)]" />
            <span>{formatHeight(slide.heightInches)}</span>
          </p>
          <Divider />
          <dl className="inline-grid grid-cols-[auto_auto] items-baseline gap-x-[2.6em] gap-y-[0.7em] text-left">
            {facts.map(([label, value]) => (
              <Fragment key={label}>
                <dt className="text-right text-[2.7em] text-soft">{label}</dt>
                <dd className="text-[3.9em] leading-tight">{value}</dd>
              </Fragment>
            ))}
          </dl>
        </Fitted>
      </Card>
    </div>
  );
}

interface TitleSlideProps {
  title: string;
  words?: string | undefined;
  next?: Slide | undefined;
}

/** Before the first candidate, after the last, and whenever nobody is on stage. */
export function TitleSlide({ title, words, next }: TitleSlideProps): ReactNode {
  const { name, logo } = useAssociation();
  const emblem = 'mx-auto mb-[1.5em] size-[10em] object-contain';
  return (
    <div className={`${GROUND} px-[13%] py-[3.5em]`}>
      <Mandala className="top-1/2 left-[15%] w-[60em] stroke-[0.4] opacity-70" />
      <Mandala className="top-1/2 left-[85%] w-[60em] stroke-[0.4] opacity-70" />
      <Card leaves={16} next={next}>
        <Fitted className="mx-[4em] my-[2em] flex-1">
          {logo ? <img src={logo} alt="" className={emblem} /> : <Rangoli className={emblem} />}
          <p className="mb-[0.2em] text-[3.8em]">{name}</p>
          <h1 className={HEADING}>{title}</h1>
          <Divider />
          {words && <p className="text-[4.2em] text-soft">{words}</p>}
        </Fitted>
      </Card>
    </div>
  );
}
