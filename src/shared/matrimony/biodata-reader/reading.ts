import { z } from 'zod';
import { type Answers, profileFields } from '../profiles/profile-fields.ts';
import { usualTopics } from '../questions/topics.ts';

/** What biodatas often give and the profile has no field for. The community's own questions can take them. */
export const extraTopics = usualTopics;
export type ExtraTopic = (typeof extraTopics)[number];

/** `monthlyIncome` goes with a value. The others say why a field was left blank. */
const readerNotes = [
  'monthlyIncome',
  'incomePeriodMissing',
  'timeOfDayMissing',
  'heightUnsure',
  'unreadable',
] as const;
export type ReaderNote = (typeof readerNotes)[number];

const source = { line: z.number(), source: z.string().describe('The line, as it was written') };

export const biodataReading = z.object({
  line: z.number().describe('Where it begins, counted from 1'),
  values: z.array(
    z.object({
      field: z.enum(profileFields),
      answer: z.string().describe('As the form holds it. Empty where the note gives a doubt.'),
      note: z.enum(readerNotes).optional(),
      ...source,
    }),
  ),
  extras: z.array(z.object({ topic: z.enum(extraTopics), answer: z.string(), ...source })),
  unused: z.array(z.object(source)),
  isMixed: z.boolean().describe('It holds two people who could not be told apart, so nothing was read'),
});
export type BiodataReading = z.infer<typeof biodataReading>;

export function answersRead({ values }: BiodataReading): Answers {
  return Object.fromEntries(values.flatMap(({ field, answer }) => (answer ? [[field, answer]] : [])));
}
