import * as field from '../../platform/fields.ts';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const settings = {
  interestsPerWeek: setting(field.typedNumber(field.isWholeBetween(1, 500), 'weeklyCapInvalid'), {
    default: 15,
    isPublic: true,
  }),
};
