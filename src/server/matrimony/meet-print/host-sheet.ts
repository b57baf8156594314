import { educationLevels } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Slide } from '../../../shared/matrimony/stage/contract.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import { joined } from '../../platform/pdf/wording.ts';
import { wordField } from '../biodata/profile-facts.ts';
import type { Entries } from '../meet/shown.ts';
import { storedStage } from '../stage/on-stage.ts';
import { runningOrder, withOnly } from '../stage/queue.ts';
import { slidesOf } from '../stage/slides.ts';
import type { Introduction } from './host-sheet-pdf.ts';

function introductionOf(translator: Translator, slide: Slide): Introduction {
  const { say } = translator;
  const { serial, name, age, heightInches, town, gotra, education, work } = slide;
  const isLevel = educationLevels.some((level) => level === education);
  const lines = [
    joined([
      say('profiles.sheet.age', { age }),
      wordField(translator, { heightInches }, 'heightInches'),
      town,
      gotra && `${say('labels.profile.gotra')}: ${gotra}`,
    ]),
    joined([
      isLevel ? say(`profiles.choices.${education as (typeof educationLevels)[number]}`) : education,
      wordField(translator, { job: work }, 'job'),
    ]),
  ];
  return { serial, name, lines };
}

/** The projector's own slides, in the order that the stage would have if everyone arrived now. */
export async function readIntroductions(
  db: Db,
  translator: Translator,
  meetId: string,
  entries: Entries,
): Promise<Introduction[]> {
  const slides = await slidesOf(db, entries);
  const queue = withOnly(
    (await storedStage(db, meetId)).queue,
    slides.map(({ serial }) => serial),
  );
  const order = [...runningOrder(queue), ...queue.skipped];
  return slides
    .sort((one, other) => order.indexOf(one.serial) - order.indexOf(other.serial))
    .map((slide) => introductionOf(translator, slide));
}
