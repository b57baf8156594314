import { z } from 'zod';
import * as field from '../../platform/fields.ts';
import { setting } from '../../platform/setting.ts';
import { gotraRules } from './matching.ts';
import { en } from './messages/en.ts';
import { gu } from './messages/gu.ts';
import { hi } from './messages/hi.ts';
import { mr } from './messages/mr.ts';

export const messages = { en, hi, mr, gu };

const LONGEST_GOTRA_LIST = 20_000;

/** The gotra list runs to hundreds of lines, so only those that differ are logged. */
function linesMissingFrom(list: string, otherList: string): string {
  const otherLines = new Set(otherList.split('\n'));
  return list
    .split('\n')
    .filter((line) => !otherLines.has(line))
    .join('; ');
}

export const settings = {
  gotraRule: setting(z.enum(gotraRules, 'choiceRequired'), {
    default: 'none',
    isPublic: true,
    logValue: (rule) => ({ key: `matching.gotra.${rule}` }),
  }),
  gotras: setting(
    field
      .optionalLongText(LONGEST_GOTRA_LIST)
      .describe('A gotra on each line, with its other spellings after commas'),
    { default: '', logLabel: 'logs.labels.gotras', logValue: linesMissingFrom },
  ),
};
