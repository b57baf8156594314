import type { VoterRow } from './contract.ts';

type Say = (key: 'people.late' | 'voters.forHousehold', values: { name: string }) => string;

export function voterName(say: Say, { name, hasDied, isForHousehold }: VoterRow): string {
  const called = hasDied ? say('people.late', { name }) : name;
  return isForHousehold ? say('voters.forHousehold', { name: called }) : called;
}
