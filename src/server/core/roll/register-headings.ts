import { homeFields, type RegisterColumn } from '../../../shared/core/roll/roll.ts';
import { languageCodes } from '../../../shared/platform/languages.ts';
import { type Translator, translatorOf } from '../../../shared/platform/translator.ts';
import { headingKey } from '../../platform/spreadsheets/cells.ts';
import { made, readingsOf } from './roll-headings.ts';

type Key = Parameters<Translator['say']>[0];

const NUMBER = 'no nos num number id code नंबर नं क्रमांक क्र संख्या નંબર નં ક્રમાંક ક્રમ';
const FAMILY = 'family fam household kutumb parivar परिवार कुटुंब कुटुम्ब કુટુંબ પરિવાર';
const HEAD = 'head hof मुखिया प्रमुख प्रमुखाशी વડા';
const MEMBER = 'member membership mem sabhasad सदस्य सदस्यता सभासद सभासदत्व સભ્ય સભાસદ સભ્યપદ';
const DATE = 'date dt year on तिथि तिथी तारीख दिनांक वर्ष साल તારીખ વર્ષ';
const PRESENT = 'present current residential residence home res वर्तमान सध्याचा सध्याचे હાલનું';
const CLASS = 'type class category प्रकार श्रेणी वर्ग પ્રકાર';

const phrase = (first: string, second: string): RegExp =>
  new RegExp(`^(?:${keysOf(first)})(?:${keysOf(second)})$`);
const keysOf = (words: string): string => words.split(' ').map(headingKey).join('|');

/** The first that fits counts. */
const HEADINGS: [RegExp, RegisterColumn][] = [
  [phrase(`${MEMBER} lifemember lm reg registration`, NUMBER), 'memberNumber'],
  [made(FAMILY, `${NUMBER} sr serial`), 'family'],
  [
    made(
      'relation relationship rel nate रिश्ता संबंध सम्बन्ध नाते સંબંધ સગપણ',
      `${FAMILY} ${HEAD} to with से સાથે સાથેનો`,
    ),
    'relation',
  ],
  [made('gender sex mf लिंग લિંગ', 'male female'), 'gender'],
  [made('birth dob born birthday जन्म જન્મ', `${DATE} or age`), 'birthDate'],
  [made('age उम्र आयु वय ઉંમર ઉમર', 'in years yrs'), 'age'],
  [made('death deceased died dod मृत्यु मृत्यू निधन અવસાન', DATE), 'diedOn'],
  [/^maidenname$/, 'birthName'],
  [made('address addr पता पत्ता સરનામું સરનામુ', `${PRESENT} ${FAMILY} full postal line 1 पूरा पूर्ण`), 'address'],
  [made('area locality suburb क्षेत्र इलाका मोहल्ला परिसर विभाग વિસ્તાર', PRESENT), 'area'],
  [
    made('native hometown vatan मूल मूळ वतन વતન મૂળ', 'place village town गांव गाँव गाव निवास स्थान ગામ'),
    'nativePlace',
  ],
  [made('city town शहर શહેર', `${PRESENT} village`), 'city'],
  [made('gotra gothra gotram gothram गोत्र ગોત્ર', FAMILY), 'gotra'],
  [made('occupation profession व्यवसाय पेशा વ્યવસાય ધંધો', 'job business नोकरी'), 'occupation'],
  [phrase(`${MEMBER} सदस्यत्व`, CLASS), 'memberClass'],
  [phrase('typeof classof categoryof', MEMBER), 'memberClass'],
  [
    made(
      'upto till until through पर्यंत तक સુધી',
      'paid dues fee fees subscription valid वर्गणी शुल्क जमा લવાજમ ફી',
    ),
    'paidUpTo',
  ],
];
const SERIAL = new RegExp(
  `^(?:${keysOf('s sr sl serial अ अनु क्रम क्र અનુ અ ક્રમ')})?(?:${keysOf(`${NUMBER} सं`)})?$`,
);

function inEveryLanguage(key: Key): string[] {
  return languageCodes.map((language) => headingKey(translatorOf(language).say(key)));
}

const OF_PERSON = [
  'relation',
  'gender',
  'birthDate',
  'diedOn',
  'birthName',
  'birthGotra',
  'occupation',
  'memberNumber',
  'memberClass',
  'paidUpTo',
] as const;
const LABELS: [Key, RegisterColumn | 'joined'][] = [
  ['labels.household.number', 'family'],
  ['labels.person.joinedOn', 'joined'],
  ...OF_PERSON.map((field): [Key, RegisterColumn] => [`labels.person.${field}`, field]),
  ...homeFields.map((field): [Key, RegisterColumn] => [`labels.household.${field}`, field]),
  ['sheets.parentIds', 'parentIds'],
  ['sheets.spouseIds', 'spouseIds'],
  ['sheets.entryId', 'entryId'],
];
const fieldByLabel = new Map(
  LABELS.flatMap(([key, field]) => inEveryLanguage(key).map((label) => [label, field] as const)),
);
const ADDED_BY_US = new Set((['sheets.line', 'common.reason'] as const).flatMap(inEveryLanguage));
const STATUS = new Set(inEveryLanguage('common.table.status'));

/** The field of the register that a heading names, beyond a name and contacts. */
export function registerFieldOf(heading: string): RegisterColumn | 'joined' | undefined {
  return readingsOf(heading)
    .map(headingKey)
    .filter((key) => key.length <= 50)
    .map((key) => fieldByLabel.get(key) ?? HEADINGS.find(([pattern]) => pattern.test(key))?.[1])
    .find(Boolean);
}

const BARE_CLASS = new RegExp(`^(?:${keysOf(CLASS)})$`);
const NAME_OF_A_CLASS = /life|annual|yearly|ordinary|patron|आजीव|वार्षिक|આજીવન|વાર્ષિક/i;

/** "Class" alone may be a child's class at school, so the values decide. */
export function holdsMemberClasses(heading: string, cells: string[]): boolean {
  return BARE_CLASS.test(headingKey(heading)) && cells.some((cell) => NAME_OF_A_CLASS.test(cell));
}

export function isSerialHeading(heading: string): boolean {
  return heading !== '' && SERIAL.test(headingKey(heading));
}

/** A file of refused rows, and the export of members, have columns that say nothing of the person. */
export function isBookkeeping(heading: string, hasUsernames: boolean): boolean {
  const key = headingKey(heading);
  return isSerialHeading(heading) || ADDED_BY_US.has(key) || (hasUsernames && STATUS.has(key));
}
