import type { SuggestionReason } from '../../../shared/core/statements/cautions.ts';
import { soundsOf, wordsOf } from '../../../shared/platform/name-sounds.ts';
import { romanise } from '../../../shared/platform/romanise.ts';
import { fold } from '../../../shared/platform/text.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { type Candidate, livingPeople } from '../collecting/payers.ts';
import { creditOf } from '../payments/credits.ts';
import { wordsWithoutTitles } from '../roll/usernames.ts';

/** A handle on more people's credits than a family has is the association's own, or an app's. */
const MOST_SHARING = 4;

export type Clues = Record<Exclude<SuggestionReason, 'owes'>, Candidate[]>;

function phonesIn(text: string): string[] {
  return [...text.matchAll(/(?<!\d)(?:91)?([6-9]\d{9})(?!\d)/g)].map(([, phone = '']) => phone);
}

/** Banks cut a UPI handle short, so only its start is compared. */
function handlesIn(narration: string): string[] {
  return [...(narration.toLowerCase().match(/[\w.]{3,40}@[a-z]{2,3}/g) ?? []), ...phonesIn(narration)];
}

function remembered<Result>(work: (word: string) => Result): (word: string) => Result {
  const results = new Map<string, Result>();
  return (word) => results.get(word) ?? (results.set(word, work(word)).get(word) as Result);
}

/** Two words in either order, since a bank may put the surname first. */
function pairsOf(ones: string[], others: string[]): string[] {
  return ones.flatMap((one) => others.map((other) => (one < other ? `${one} ${other}` : `${other} ${one}`)));
}

/** Those who are named most often. */
function likeliestOf(people: Candidate[]): Candidate[] {
  const groups = [...groupBy(people, ({ id }) => [id]).values()];
  const most = groups.reduce((length, group) => Math.max(length, group.length), 0);
  return groups.flatMap((group) => (group.length === most ? group.slice(0, 1) : []));
}

async function readEarlierHandles(db: Db, people: Candidate[]): Promise<Map<string, Candidate[]>> {
  const byId = new Map(people.map((person) => [person.id, person]));
  const booked = await db
    .selectFrom('payments')
    .select(['personId', 'credit', 'status'])
    .where('creditDay', 'is not', null)
    .orderBy('creditDay', 'desc')
    .limit(20_000)
    .execute();
  const groups = groupBy(booked, (payment) =>
    payment.status === 'approved' ? handlesIn(creditOf(payment)?.narration ?? '') : [],
  );
  const holders = [...groups].map(([handle, payments]): [string, Candidate[]] => [
    handle,
    [...new Set(payments.flatMap(({ personId }) => byId.get(personId ?? '') ?? []))],
  ]);
  return new Map(holders.filter(([, sharing]) => sharing.length <= MOST_SHARING));
}

/** Reads the register once, and gives the people to whom a narration points, by each kind of clue. */
export async function readClues(db: Db): Promise<(narration: string) => Clues> {
  const people = await livingPeople(db).execute();
  const accounts = await db.selectFrom('accounts').select(['id', 'username']).execute();
  const usernames = new Map(accounts.map(({ id, username }) => [id, username]));
  const sounds = remembered(soundsOf);
  const initial = remembered((word) => [romanise(word)[0]?.charAt(0).toLowerCase() ?? '']);
  const wordsOfName = remembered(wordsWithoutTitles);

  // The first word must be there, or a father's name would point to all his children.
  const byName = groupBy(people, ({ name }) => {
    const [first = '', ...rest] = wordsOfName(name);
    const last = rest.at(-1);
    if (!last) return sounds(first);
    return [
      ...pairsOf(sounds(first), rest.flatMap(sounds)),
      ...pairsOf(initial(first), sounds(last)),
      ...pairsOf(sounds(first), initial(last)),
    ];
  });
  const byPhone = groupBy(people, ({ phone }) => phonesIn(phone ?? ''));
  const byUsername = groupBy(people, ({ accountId }) => [usernames.get(accountId ?? '') ?? null]);
  const byHandle = await readEarlierHandles(db, people);
  const under = (index: Map<string, Candidate[]>, keys: string[]): Candidate[] => [
    ...new Set(keys.flatMap((key) => index.get(key) ?? [])),
  ];

  return (narration) => {
    const parts = fold(narration)
      .split(/[/*:|-]/)
      .filter((part) => !part.includes('@'));
    const [named, abbreviated]: [Candidate[][], Candidate[][]] = [[], []];
    for (const part of parts) {
      const words = wordsOf(part)
        .filter((word) => !/\d/.test(word))
        .flatMap((word) => wordsOfName(word).slice(0, 1))
        .slice(0, 12);
      if (words.length === 1) named.push(under(byName, words.flatMap(sounds)));
      for (const [place, word] of words.entries()) {
        const others = words.filter((_, at) => at !== place);
        if (word.length === 1) abbreviated.push(under(byName, pairsOf([word], others.flatMap(sounds))));
        for (const later of words.slice(place + 1))
          named.push(under(byName, pairsOf(sounds(word), sounds(later))));
      }
    }
    // A plain username is also a first name, so it counts only in the note, where no surname follows it.
    const noted = parts.flatMap((part) => {
      const words = part
        .split(' ')
        .filter((word) => word && !/^(?:dues|fees?|donation|for|from)$/.test(word));
      return words.filter((word) => words.length === 1 || /[\d_.]/.test(word));
    });
    return {
      earlierCredit: under(byHandle, handlesIn(narration)),
      phone: under(byPhone, phonesIn(narration)),
      name: likeliestOf(named.flat()),
      username: under(byUsername, noted),
      initial: likeliestOf(abbreviated.flat()),
    };
  };
}
