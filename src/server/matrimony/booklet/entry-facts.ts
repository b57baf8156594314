import type { BookletField } from '../../../shared/matrimony/booklet/design-choices.ts';
import {
  NOT_KNOWN,
  type ProfileField,
  phoneFields,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { ageOn } from '../../../shared/platform/dates.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Fact } from '../../platform/pdf/blocks.ts';
import { joined } from '../../platform/pdf/wording.ts';
import { factOf, type Printed, withoutBlanks, wordField } from '../biodata/profile-facts.ts';

export interface Entry {
  number: number;
  /** One that was given beforehand. Otherwise the booklet counts its entries. */
  serial?: number | undefined;
  details: Printed & { name: string; birthDate: string };
  /** To the chosen questions of the community, if the owner agreed to that. */
  answers: Fact[];
  hasContacts: boolean;
  /** Absent in a booklet without photos, which then keeps no room for them. */
  readPhoto: (() => Promise<Buffer | undefined>) | undefined;
}

export interface EntryFacts {
  summary: string;
  left: Fact[];
  right: Fact[];
  contacts: Fact[];
}

/** The consent page lists these, so the two change together. */
export function factsOf(
  translator: Translator,
  today: string,
  { number, details, hasContacts }: Entry,
  fields: BookletField[],
): EntryFacts {
  const { say } = translator;
  const one = (field: ProfileField): Fact => factOf(translator, details, field);
  const all = (...among: ProfileField[]): string => {
    const known = among.filter((field) => details[field] !== NOT_KNOWN);
    return joined([...new Set(known.map((field) => wordField(translator, details, field)))], ', ');
  };
  const chosen = (facts: Partial<Record<BookletField, Fact>>): Fact[] =>
    withoutBlanks(
      Object.entries(facts).flatMap(([field, fact]) =>
        fields.includes(field as BookletField) ? [fact] : [],
      ),
    );

  const left = chosen({
    born: [say('pdf.fields.born'), all('birthDate', 'birthTime')],
    birthPlace: one('birthPlace'),
    height: one('heightInches'),
    gotra: one('gotra'),
    manglik: one('manglik'),
    maritalStatus: one('maritalStatus'),
    nativePlace: one('nativePlace'),
  });
  const right = chosen({
    education: [say('labels.profile.education'), all('education') || all('educationLevel')],
    work: [say('labels.profile.job'), all('job', 'business')],
    income: [say('pdf.fields.income'), all('annualIncome')],
    father: [say('pdf.fields.father'), all('fathersName')],
    mother: [say('pdf.fields.mother'), all('mothersName')],
    siblings: one('siblings'),
  });
  const reach = [fields.includes('phones') && all(...phoneFields), fields.includes('email') && all('email')];
  const contacts = withoutBlanks([
    [say('pdf.biodata.contact'), joined(reach, ', ')],
    ...chosen({ address: [say('pdf.fields.address'), all('residingAddress')] }),
  ]);
  const summary = joined([
    say('profiles.sheet.number', { number: String(number) }),
    fields.includes('age') && say('profiles.sheet.age', { age: ageOn(today, details.birthDate) }),
    fields.includes('town') && details.location,
  ]);
  return { summary, left, right, contacts: hasContacts ? contacts : [] };
}
