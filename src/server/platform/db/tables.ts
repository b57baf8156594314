import type { Generated, Kysely, Selectable } from 'kysely';
import type { LogCode } from '../../../shared/messages/en/log.ts';
import type { MailCode } from '../../../shared/messages/en/mails.ts';
import type { Gender } from '../../../shared/rules/profile-fields.ts';
import type { MailStatus, PaymentStatus, Review } from '../../../shared/rules/stages.ts';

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

export interface Tables {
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
    role: 'member' | 'admin';
    adminSince: Instant | null;
    adminAddedBy: string | null;
    ip: string | null;
    createdAt: Instant;
    approvedAt: Instant | null;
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
    purpose: 'setup' | 'reset' | 'confirmEmail' | 'backup';
    accountId: string | null;
    expiresAt: Instant;
  };
  profiles: {
    id: string;
    accountId: string;
    review: Review;
    reviewReason: string | null;
    availability: 'open' | 'paused' | 'closed';
    /** Answers as typed, until they are submitted. */
    draft: Json | null;
    details: Json | null;
    // Copies from the details, for cards, search and sorting.
    name: string | null;
    nameKey: string | null;
    gender: Gender | null;
    birthDate: string | null;
    job: string | null;
    location: string | null;
    ip: string | null;
    createdAt: Instant;
    /** Also when the declaration was made. */
    submittedAt: Instant | null;
    approvedAt: Instant | null;
  };
  photos: {
    id: string;
    profileId: string;
    position: number;
    file: string;
    uploadDigest: string;
    createdAt: Instant;
  };
  shortlist: { profileId: string; targetId: string; createdAt: Instant };
  payments: {
    id: string;
    accountId: string;
    profileId: string;
    payerName: string;
    searchKey: string;
    method: 'upi' | 'free';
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
