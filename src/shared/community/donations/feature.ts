import { z } from 'zod';
import { parseDate } from '../../platform/dates.ts';
import * as field from '../../platform/fields.ts';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const logPermissions = { donation: 'payments.manage' } as const;

const optionalDate = field.optionalShortText.transform(
  field.readWith((text) => (text === '' ? '' : parseDate(text)), 'dateInvalid'),
);

export const settings = {
  hasDonations: setting(z.boolean(), { default: false, isPublic: true, atSetup: 'optional' }),
  hasTaxWording: setting(z.boolean(), { default: false }),
  taxRegistration: setting(field.optionalShortText, { default: '' }),
  taxValidFrom: setting(optionalDate, { default: '' }),
  taxValidTo: setting(optionalDate, { default: '' }),
};
