import type { Generated, Kysely, Selectable } from 'kysely';
import type { LogCode } from '../../../shared/messages/en/log.ts';
import type { MailCode } from '../../../shared/messages/en/mails.ts';
import type { Language } from '../../../shared/rules/languages.ts';
import type { Gender } from '../../../shared/rules/profile-fields.ts';
import type {
  Availability,
  InterestStatus,
  MailStatus,
  PaymentMethod,
  PaymentStatus,
  Review,
  reportReasons,
  reportStatuses,
} from '../../../shared/rules/stages.ts';
import type { PrintTables } from './print-tables.ts';

/** ISO 8601 in UTC, which sorts as text. */
type Instant = string;
type Json = string;

/** A message is erased with anyone, or any profile, that it mentions. */
interface Message {
  id: string;
  aboutAccountId: string | null;
  actorId: string | null;
  profileId: string | null;
  code: MailCode;
  values: Json;
  createdAt: Instant;
}

/** Copies from a profile's details, so that lists read only an index. A `Keys` column reads `|one|two|`. */
export interface DetailCopies {
  name: string | null;
  nameKey: string | null;
  nameSounds: string | null;
  gender: Gender | null;
  birthDate: string | null;
  job: string | null;
  location: string | null;
  placeKeys: string | null;
  heightInches: number | null;
  educationRank: number | null;
  incomeThousands: number | null;
  maritalStatus: string | null;
  diet: string | null;
  manglik: string | null;
  gotraKey: string | null;
  mothersGotraKey: string | null;
  contactAudience: string | null;
  photoAudience: string | null;
}

/** Copies from a profile's preferences. Null is no preference. */
export interface PreferenceCopies {
  wantCount: number | null;
  wantAgeMin: number | null;
  wantAgeMax: number | null;
  wantHeightMin: number | null;
  wantHeightMax: number | null;
  wantPlaceKeys: string | null;
  wantEducationRank: number | null;
  wantIncomeThousands: number | null;
  wantMaritalStatusKeys: string | null;
  wantDietKeys: string | null;
  wantManglikKeys: string | null;
}

export interface Tables extends PrintTables {
  association: {
    id: 1;
    settings: Json;
    qrFile: string | null;
    logoFile: string | null;
    origin: 'setup' | 'demo';
    createdAt: Instant;
  };
  terms: { version: number; privacyNotice: string; termsOfUse: string; publishedAt: Instant };
  agreements: { accountId: string; version: number; agreedAt: Instant };
  accounts: {
    id: string;
    status: 'incoming' | 'member';
    name: string;
    username: string;
    email: string | null;
    emailConfirmedAt: Instant | null;
    phone: string;
    searchKey: string;
    passwordHash: string | null;
    /** A treasurer is an admin who is limited to payments. */
    role: 'member' | 'admin' | 'treasurer';
    /** Set while someone is on the roll but has not used an invitation. */
    unjoinedSince: Instant | null;
    /** Their address until then, so that it does not keep them from registering. */
    rollEmail: string | null;
    /** The day on which they joined the association, from its roll. */
    joinedOn: string | null;
    /** Null follows the association's. */
    language: Language | null;
    importId: string | null;
    adminSince: Instant | null;
    adminAddedBy: string | null;
    ip: string | null;
    createdAt: Instant;
    approvedAt: Instant | null;
    /** To the day. */
    lastSeenAt: Instant | null;
    /** Shared by accounts between which a profile was handed over. */
    familyId: string | null;
  };
  sessions: {
    id: string;
    tokenDigest: string;
    accountId: string;
    ip: string;
    userAgent: string;
    createdAt: Instant;
    expiresAt: Instant;
  };
  oneTimeLinks: {
    tokenDigest: string;
    purpose: 'setup' | 'reset' | 'confirmEmail' | 'backup' | 'handover' | 'invitation';
    profileId: string | null;
    accountId: string | null;
    expiresAt: Instant;
  };
  profiles: DetailCopies &
    PreferenceCopies & {
      id: string;
      /** Given at the first submission, and never given again. */
      number: number | null;
      accountId: string;
      review: Review;
      reviewReason: string | null;
      availability: Availability;
      /** Answers as typed, until they are submitted. */
      draft: Json | null;
      details: Json | null;
      preferences: Json | null;
      phoneCheckedAt: Instant | null;
      idSeenAt: Instant | null;
      /** What the owner changed since an admin last looked, such as `name,photo`. */
      changed: string | null;
      ip: string | null;
      createdAt: Instant;
      /** Also when the declaration was made. */
      submittedAt: Instant | null;
      candidateAgreedAt: Instant | null;
      approvedAt: Instant | null;
      /** When its owner last browsed for it, and when the visit before that one ended. */
      browsedAt: Instant | null;
      newSince: Instant | null;
      pausesAt: Instant | null;
    };
  photos: {
    id: string;
    profileId: string;
    position: number;
    file: string;
    uploadDigest: string;
    createdAt: Instant;
  };
  shortlist: { profileId: string; targetId: string; note: string | null; createdAt: Instant };
  /** A pair may have several, of which only the latest can be pending or accepted. */
  interests: {
    id: string;
    fromId: string;
    toId: string;
    /** A pending one has lapsed once `lapsesAt` is past. */
    status: Exclude<InterestStatus, 'lapsed'>;
    note: string;
    fromAddresses: 'shared' | 'kept';
    toAddresses: 'shared' | 'kept';
    /** Counts a pair's interests from 1. */
    round: number;
    /** The profile that declined, withdrew or ended it. */
    closedBy: string | null;
    createdAt: Instant;
    lapsesAt: Instant;
  };
  contactViews: { profileId: string; viewerId: string; openedAt: Instant };
  blocks: {
    id: string;
    accountId: string;
    blockedId: string;
    /** The profile on which Block was pressed. */
    profileId: string | null;
    profileNumber: number;
    createdAt: Instant;
  };
  reports: {
    id: string;
    reporterId: string;
    reporterName: string;
    profileId: string;
    profileNumber: number;
    ownerName: string;
    reason: (typeof reportReasons)[number];
    text: string;
    theirNote: string;
    searchKey: string;
    status: (typeof reportStatuses)[number];
    outcome: string | null;
    createdAt: Instant;
  };
  /** Numbers alone, so that a marriage still counts when its profiles are erased. */
  closings: { number: number; partnerNumber: number | null; outcome: 'engaged' | 'married' };
  imports: { id: string; added: number; changed: number; createdAt: Instant; undoneAt: Instant | null };
  importChanges: { importId: string; accountId: string; before: Json; after: Json };
  counters: { name: string; value: number };
  payments: {
    id: string;
    accountId: string;
    profileId: string;
    payerName: string;
    searchKey: string;
    method: PaymentMethod;
    /** What it was paid for, where the fee differed by gender. */
    gender: Gender | null;
    takenBy: string | null;
    receivedOn: string | null;
    /** The statement's credit that pays it, and a digest by which a later statement's same credit is known. */
    credit: Json | null;
    creditKey: string | null;
    receiptNumber: string | null;
    /** All that the receipt says, as it stood on the day. */
    receipt: Json | null;
    refundPaise: number | null;
    refundedOn: string | null;
    cancelledOn: string | null;
    amountPaise: number;
    reference: string | null;
    note: string | null;
    status: PaymentStatus;
    reason: string | null;
    createdAt: Instant;
    decidedAt: Instant | null;
  };
  sealedRecords: {
    id: string;
    kind: 'accountDeleted' | 'accountRemoved' | 'profileDeleted';
    accountId: string;
    name: string;
    username: string;
    email: string | null;
    phone: string;
    passwordHash: string | null;
    ip: string | null;
    consents: Json;
    createdAt: Instant;
    sealedAt: Instant;
  };
  logEntries: {
    id: Generated<number>;
    actorId: string | null;
    username: string | null;
    accountId: string | null;
    code: LogCode;
    values: Json;
    searchKey: string;
    createdAt: Instant;
    clearedAt: Instant | null;
  };
  notices: Message & { accountId: string };
  mails: Message & {
    /** Null for a last mail to an erased account. Such a mail is deleted once it is dealt with. */
    accountId: string | null;
    recipient: string;
    recipientName: string;
    language: Language | null;
    /** May hold a one-time token, so it is wiped once the mail is sent. */
    path: string | null;
    status: MailStatus;
    attempts: number;
    lastError: string | null;
    nextAttemptAt: Instant;
  };
  authenticators: {
    accountId: string;
    secret: string;
    confirmedAt: Instant | null;
    /** The 30-second period of the last code that was accepted. */
    lastPeriod: number;
    recoveryDigests: Json;
  };
  /** When the last backup of each kind was made, by any process. */
  backups: {
    kind: 'daily' | 'manual' | 'before-upgrade' | 'before-restore';
    madeAt: Instant;
    lostFiles: number;
  };
  looseFiles: { key: string; since: Instant };
  jobs: { name: string; nextRunAt: Instant };
  throttles: { key: string; points: number; expire: number | null };
}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type Account = Row<'accounts'>;
