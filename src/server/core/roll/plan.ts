import type { ImportRow } from '../../../shared/core/roll/contract.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { type FormerMembers, formerValues } from './former-members.ts';
import { findByNameAndContact, keysOf, matchMembers, personOf } from './match-members.ts';
import type { Member } from './members.ts';
import { spellingOf } from './names.ts';
import type { RollRow } from './roll-row.ts';

export interface PlannedRow extends ImportRow {
  username: string | null;
  cells: string[];
  phones: string[];
  /** They had been removed, and an admin lets them in again. */
  isAdmitted?: boolean;
  /** Whom the row is about, if they are a member already. */
  member?: Member;
}

/** An export holds members with no contacts or an odd name, and must import again. Its usernames mark it. */
function isFromOwnExport({ problem, name, username }: RollRow, member: Member | undefined): boolean {
  if (problem?.code === 'rowNoContact') return username !== null;
  const isNameProblem = problem?.code === 'rowNoName' || problem?.code === 'rollLettersLost';
  return isNameProblem && name === member?.name && username === member.username;
}

/** An address that a row replaces is free at once, or a second run of the same file would hand it on. */
function membersKeepingEmail(rows: RollRow[], matched: (Member | undefined)[], members: Member[]): Member[] {
  const leaving = new Set(
    matched.filter((member, index) => {
      const row = rows[index];
      return member && !member.hasJoined && row?.email && !row.problem && row.email !== member.email;
    }),
  );
  const held = new Set(members.filter((member) => !leaving.has(member)).map(({ email }) => email));
  // Someone whose new address is refused keeps the old one.
  for (const [index, member] of matched.entries())
    if (held.has(rows[index]?.email ?? '')) leaving.delete(member);
  return members.filter((member) => !leaving.has(member));
}

/** A blank cell erases nothing. Someone who has joined keeps the name, phone and e-mail that they log in with. */
function planChanges(planned: PlannedRow, member: Member): void {
  const differing = (['name', 'phone', 'email', 'joined'] as const).filter(
    (field) => planned[field] && planned[field] !== member[field],
  );
  const changed = differing.filter((field) => !member.hasJoined || (field === 'joined' && !member.isLocked));
  planned.changes = changed.map((field) => ({ field, from: member[field] || null }));
  planned.action = changed.length > 0 ? 'change' : 'same';
  if (changed.length < differing.length)
    planned.warnings.push({ code: member.isLocked ? 'rowOfCommitteeMember' : 'rowOfJoinedMember' });
}

/** Holds back a former member, unless an admin has admitted that line. */
function checkFormer(planned: PlannedRow, former: FormerMembers, admittedLines: number[]): void {
  const name = planned.name ?? '';
  const found = former.find({ name, email: planned.email, phones: planned.phones });
  if (!found) {
    if (former.hasName(name)) planned.warnings.push({ code: 'rowNameOfFormerMember' });
  } else if (admittedLines.includes(planned.line)) {
    planned.isAdmitted = true;
    planned.warnings.push({ code: 'rowAdmitted' });
  } else planned.problem = { code: 'rowFormerMember', values: formerValues(found) };
}

export function planImport(
  rows: RollRow[],
  members: Member[],
  former: FormerMembers,
  admittedLines: number[] = [],
): PlannedRow[] {
  const matched = matchMembers(rows, members);
  const emailHolders = new Map<string | null, Pick<Member, 'name'> | PlannedRow>(
    membersKeepingEmail(rows, matched, members).map((member) => [member.email, member]),
  );
  // A row with one of these names may be that member with a new phone.
  const matchedMembers = new Set(matched);
  const unmatched = new Map(
    members
      .filter((member) => !matchedMembers.has(member))
      .map((member) => [spellingOf(member.name), member]),
  );
  const linesOfMembers = new Map<Member, number>();
  const added = new Map<string, PlannedRow>();

  return rows.map((row, index) => {
    const member = matched[index];
    const planned: PlannedRow = { ...row, member, action: 'refuse', changes: [], warnings: [] };
    if (isFromOwnExport(row, member)) planned.problem = null;
    if (planned.problem) return planned;

    const earlierRow = member ? undefined : findByNameAndContact(added, row, spellingOf);
    const isOtherAccount = earlierRow?.username && row.username && earlierRow.username !== row.username;
    const line = member ? linesOfMembers.get(member) : isOtherAccount ? undefined : earlierRow?.line;
    if (line) return { ...planned, problem: { code: 'rowRepeated', values: { line: String(line) } } };

    if (!member) checkFormer(planned, former, admittedLines);
    if (planned.problem) return planned;

    planned.warnings.push(...row.warnings);
    const holder = row.email ? emailHolders.get(row.email) : undefined;
    if (holder && holder !== member && row.email !== member?.email) {
      planned.email = null;
      planned.warnings.push({
        code: 'rowEmailRepeated',
        values: { email: row.email ?? '', name: holder.name ?? '' },
      });
    } else if (row.email && !member?.hasJoined) emailHolders.set(row.email, member ?? planned);

    if (member) {
      linesOfMembers.set(member, row.line);
      planChanges(planned, member);
    } else {
      planned.action = 'add';
      const namesake = unmatched.get(spellingOf(row.name ?? ''));
      if (namesake)
        planned.warnings.push({
          code: 'rowNameKnown',
          values: { contact: formatPhone(namesake.phone) || namesake.username },
        });
      for (const key of keysOf(personOf(row), spellingOf)) added.set(key, planned);
    }
    return planned;
  });
}
