import { type Answers, phoneFields } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { parseDate } from '../../../shared/platform/dates.ts';
import { parsePhone } from '../../../shared/platform/phone.ts';
import { isLikelySame } from '../../core/roll/names.ts';
import { nameWithoutTitles } from '../../core/roll/usernames.ts';
import type { Db } from '../../platform/db/tables.ts';
import { answersIn } from '../profiles/stored-draft.ts';

/** Someone who has a profile already, or a row higher up in the file. */
export interface Known {
  written: string;
  /** Folded, and without titles. */
  name: string;
  gender: string | undefined;
  /** The birth date, phones and e-mails. */
  marks: string[];
  /** Of the row. A profile has none. */
  line?: number;
}

class KnownCandidates {
  readonly #byMark = new Map<string, Known[]>();

  add(known: Known): void {
    for (const mark of known.marks) this.#byMark.set(mark, [...(this.#byMark.get(mark) ?? []), known]);
  }

  /** The name must agree too, since twins share all the marks. */
  find({ name, gender, marks }: Known): Known | undefined {
    return marks
      .flatMap((mark) => this.#byMark.get(mark) ?? [])
      .find(
        (other) => (!gender || !other.gender || gender === other.gender) && isLikelySame(name, other.name),
      );
  }
}

/** A draft holds its answers as they were typed. */
export function knownBy(answers: Answers, ownersContacts: (string | null)[] = []): Known {
  const phones = phoneFields
    .map((field) => answers[field])
    .map((phone) => phone && (/^\+\d+$/.test(phone) ? phone : parsePhone(phone)));
  const marks = [
    parseDate(answers.birthDate ?? ''),
    answers.email?.toLowerCase(),
    ...phones,
    ...ownersContacts,
  ];
  return {
    written: answers.name ?? '',
    name: nameWithoutTitles(answers.name ?? ''),
    gender: answers.gender,
    marks: [...new Set(marks.flatMap((mark) => mark || []))],
  };
}

export async function readKnownCandidates(db: Db): Promise<KnownCandidates> {
  const profiles = await db
    .selectFrom('profiles')
    .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
    .select(['profiles.draft', 'profiles.details', 'accounts.phone', 'accounts.email', 'accounts.rollEmail'])
    .execute();
  const known = new KnownCandidates();
  for (const { phone, email, rollEmail, ...profile } of profiles) {
    const candidate = knownBy(answersIn(profile), [phone, email, rollEmail]);
    if (candidate.name) known.add(candidate);
  }
  return known;
}
