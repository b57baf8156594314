import { z } from 'zod';
import { formatRupees } from '../../platform/display.ts';
import * as field from '../../platform/fields.ts';
import { setting } from '../../platform/setting.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

export const overviewFields = { feePaise: z.number() };
const fee = field.paise(0, 'feeInvalid');

export const settings = {
  feePaise: setting(fee, {
    default: 0,
    atSetup: 'required',
    logLabel: 'logs.labels.feePaise',
    logValue: formatRupees,
  }),
  feeFemalePaise: setting(
    z
      .preprocess((typed: number | string | null) => (typed === '' ? null : typed), fee.nullable())
      .describe("For a woman's profile. Null is the same fee."),
    {
      default: null,
      output: z.number().nullable(),
      atSetup: 'optional',
      logLabel: 'logs.labels.feeFemalePaise',
      logValue: (paise) => (paise === null ? { key: 'logs.sameFee' } : formatRupees(paise)),
    },
  ),
};
