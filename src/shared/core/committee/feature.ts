import { z } from 'zod';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'roles.manage': [], 'committee.oversee': 'everyOfficer' } as const;

export const overviewFields = { admins: z.number() };
export const committeeMails = {
  roleChangedForAdmins: 'roles.manage',
  adminAccountDeleted: 'roles.manage',
} as const;
