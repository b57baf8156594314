import { z } from 'zod';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'announcements.manage': ['secretary'] } as const;
export const topics = { announcements: 'everyone', submissions: 'announcements.manage' } as const;
export const logPermissions = { announcements: 'announcements.manage' } as const;
export const committeeMails = { announcementWaiting: 'announcements.manage' } as const;

export const broadcastTopics = {
  general: { setting: 'hasAnnouncements', order: 10, mailedTo: 'roll' },
  meeting: { setting: 'hasAnnouncements', order: 20, mailedTo: 'roll' },
  condolence: { setting: 'hasAnnouncements', order: 30, mailedTo: 'roll', isTimely: true },
  congratulation: { setting: 'hasAnnouncements', order: 40, mailedTo: 'nobody' },
  appeal: { setting: 'hasAnnouncements', order: 50, mailedTo: 'joined' },
} as const;

export const pushedInFull = {
  announcement: true,
  announcementWaiting: true,
  announcementPublished: true,
  announcementDeclined: true,
} as const;

export const sessionAccountFields = { hasAnnouncements: z.boolean() };
export const overviewFields = { announcements: z.object({ waiting: z.number() }) };

export const settings = {
  hasAnnouncements: setting(z.boolean(), { default: false, isPublic: true, atSetup: 'optional' }),
};

export const allowances = {
  announcementByAccount: { points: 10, minutes: 60 },
  announcementFileByAccount: { points: 30, minutes: 60 },
  announcementFileByAddress: { points: 2000, minutes: 60 },
} as const;
