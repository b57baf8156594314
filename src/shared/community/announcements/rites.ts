import { spokenTime } from '../../platform/clock.ts';
import { type Language, languages } from '../../platform/languages.ts';
import type { Rite } from './contract.ts';

/** "Friday, 8 January, 4:00 pm". A rite holds the association's own day and time, so no zone is applied. */
export function riteTime({ date, time }: Rite, language: Language, timeToFollow: string): string {
  const options = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  const day = new Date(date).toLocaleString(languages[language].locale, options);
  return `${day}, ${time ? spokenTime(time, language) : timeToFollow}`;
}
