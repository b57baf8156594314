import { queueCounts } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';
import { optionalPan } from './pan.ts';

export const messages = { en, hi, mr, gu };

export const permissions = { 'payments.manage': ['treasurer'] } as const;
export const topics = { payments: 'payments.manage' } as const;
export const logPermissions = { payment: 'payments.manage' } as const;

export const settings = {
  registrationNumber: setting(field.optionalShortText, { default: '' }),
  pan: setting(optionalPan, { default: '' }),
};

export const allowances = { viewsByReceipt: { points: 30, minutes: 60 } };

export const overviewFields = { payments: queueCounts };
export const committeeMails = {
  paymentWaiting: 'payments.manage',
  ownPaymentHandled: 'payments.manage',
  yearReopened: 'payments.manage',
  upiIdChanged: 'payments.manage',
  qrChanged: 'payments.manage',
} as const;
