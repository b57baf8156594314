import { z } from 'zod';
import { queueCounts } from '../../platform/admin-tables.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'profiles.manage': ['convenor'] } as const;
export const topics = { profiles: 'profiles.manage' } as const;
export const logPermissions = { profile: 'profiles.manage' } as const;

export const overviewFields = { profiles: queueCounts, changedProfiles: z.number() };
