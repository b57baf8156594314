/** What someone is to the head of their household. With their gender, it gives a word such as "daughter-in-law". */
export const relations = [
  'head',
  'spouse',
  'child',
  'childInLaw',
  'grandchild',
  'parent',
  'parentInLaw',
  'grandparent',
  'sibling',
  'siblingInLaw',
  'other',
] as const;
export type Relation = (typeof relations)[number];

/** `relativeId` is the parent or the spouse of `personId`. A marriage has one for each of the two. */
export interface Kinship {
  personId: string;
  relativeId: string;
  kind: 'parent' | 'spouse';
}

type Step = 'parent' | 'child' | 'spouse';

/** The ways from the head to each relation, nearest first. */
const paths: [Relation, ...Step[]][] = [
  ['spouse', 'spouse'],
  ['child', 'child'],
  ['parent', 'parent'],
  ['child', 'spouse', 'child'],
  ['parent', 'parent', 'spouse'],
  ['sibling', 'parent', 'child'],
  ['childInLaw', 'child', 'spouse'],
  ['grandchild', 'child', 'child'],
  ['parentInLaw', 'spouse', 'parent'],
  ['grandparent', 'parent', 'parent'],
  ['siblingInLaw', 'parent', 'child', 'spouse'],
  ['siblingInLaw', 'spouse', 'parent', 'child'],
];

function follow(from: string[], step: Step, kinships: Kinship[]): string[] {
  return kinships.flatMap(({ personId, relativeId, kind }) => {
    if (step === 'child') return kind === 'parent' && from.includes(relativeId) ? personId : [];
    return kind === step && from.includes(personId) ? relativeId : [];
  });
}

/** The parents or the spouses of a person, among these links. */
export function relativeIdsOf(id: string, kind: Kinship['kind'], kinships: Kinship[]): string[] {
  return follow([id], kind, kinships);
}

interface Related {
  id: string;
  statedRelation: Relation | null;
  statedToId: string | null;
}

/** From the links, so that it stays right when the head changes. What was only stated holds while that head does. */
export function relationTo(headId: string | null, person: Related, kinships: Kinship[]): Relation | null {
  if (!headId) return null;
  if (person.id === headId) return 'head';
  const linked = paths.find(([, ...steps]) =>
    steps.reduce((reached, step) => follow(reached, step, kinships), [headId]).includes(person.id),
  );
  return linked?.[0] ?? (person.statedToId === headId ? person.statedRelation : null);
}
