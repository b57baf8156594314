import { z } from 'zod';
import { queueCounts } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import { setting } from '../../platform/setting.ts';
import { profileLimits } from './limits.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';
import { ownProfile } from './own-profile.ts';
import { stages } from './stages.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'profiles.manage': ['convenor'] } as const;
export const topics = { profiles: 'profiles.manage' } as const;
export const logPermissions = { profile: 'profiles.manage' } as const;

export const overviewFields = { profiles: queueCounts, changedProfiles: z.number() };
export const sessionFields = { profiles: z.array(ownProfile) };
export const sessionAccountFields = { isSubscribed: z.boolean() };

const minimumAge = setting(
  field.typedNumber(field.isWholeBetween(profileLimits.youngestAge, 60), 'minimumAgeInvalid'),
  {
    default: profileLimits.youngestAge,
    isPublic: true,
    atSetup: 'optional',
  },
);

export const settings = { minimumAgeMale: minimumAge, minimumAgeFemale: minimumAge };

export const committeeMails = {
  profileWaiting: 'profiles.manage',
  suspendedProfileDeleted: 'profiles.manage',
} as const;

export const userFields = {
  stage: z.enum(stages),
  profileId: z.string().nullable(),
  profileName: z.string().nullable(),
};
export const userStatuses = z.enum(['paid', 'approved', 'suspended', 'deleted']).enum;

export const sealedRecordKinds = {
  profileDeleted: { warnsOfReturn: false },
  suspendedProfileDeleted: { warnsOfReturn: true },
};
