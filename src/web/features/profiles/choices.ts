import { profiles } from '../../../shared/messages/en/matrimony.ts';
import { t } from '../../platform/words.ts';

function isChoice(value: string): value is keyof typeof profiles.choices {
  return Object.hasOwn(profiles.choices, value);
}

/** A stored choice in the reader's words. Any other text is the member's own, and stays as it is. */
export function wordChoice(value: string): string {
  return isChoice(value) ? t(`profiles.choices.${value}`) : value;
}
