import type { ProfileAct } from '../../../shared/matrimony/profiles/acts.ts';
import type { Submission } from '../../../shared/matrimony/profiles/contract.ts';
import type { Account } from '../../core/accounts/tables.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { FieldError } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { Viewer } from './viewer.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** The feature's fields of one profile in "download my data". */
    profileData?(db: Db, profile: Row<'profiles'>): Promise<object>;
    /** A deleted profile is started again under a new id. Gives how its fee now stands. */
    carryFeeOver?(tx: Transaction, fromId: string, toId: string, newFee: boolean): Promise<FeeStanding>;
    /** Why the owner may not give a profile this gender. */
    checkGender?(db: Db, profileId: string, gender: string | undefined): Promise<FieldError[]>;
    /** Its form was finished. The submission holds the feature's `submissionFields`. */
    onProfileSubmitted?(
      tx: Transaction,
      owner: Account,
      profileId: string,
      submission: Submission,
    ): Promise<void>;
    /** It was approved, unsuspended or resumed. */
    onProfileShown?(tx: Transaction, profile: Row<'profiles'>): Promise<void>;
    /** It was returned, suspended, paused or closed. The actor is null when a job paused it. */
    onProfileHidden?(tx: Transaction, profile: Row<'profiles'>, actor: Actor | null): Promise<void>;
    /** Its candidate found a match or died. It is hidden by then, and may have been for a long time. */
    onProfileClosed?(tx: Transaction, profile: Row<'profiles'>): Promise<void>;
    onPhotoRemoved?(tx: Transaction, profile: Row<'profiles'>, actor: Actor): Promise<void>;
    /** It now belongs to `taker`, and the two accounts are linked. Both are given as they were before. */
    onProfileHandedOver?(tx: Transaction, profile: Row<'profiles'>, accounts: Handover): Promise<void>;
    /** The partner now runs one of the owner's profiles, and the two are linked. Both are given as they were before. */
    onSharingBegan?(tx: Transaction, owner: Account, partner: Account): Promise<void>;
    onSharingEnded?(tx: Transaction, ownerId: string, partnerId: string): Promise<void>;
    /** One of the two who run a profile acted for it. */
    onSharedAct?(tx: Transaction, viewer: Viewer, act: ProfileAct, targetId: string): Promise<void>;
    /** Erases a draft that its family never took up, so that no "deleted" is left on the account. Gives whether it did. */
    eraseWithoutMarker?(tx: Transaction, actor: Actor, profile: Row<'profiles'>): Promise<boolean>;
    /** Runs while its row, and the rows that refer to it, still exist. */
    onProfileErasing?(tx: Transaction, profile: Row<'profiles'>, actor: Actor): Promise<void>;
    onProfileErased?(tx: Transaction, profile: Row<'profiles'>): Promise<void>;
  }
}

export interface Handover {
  giver: Account;
  taker: Account;
}

export type FeeStanding = 'none' | 'underReview' | 'due' | 'unpaid';
