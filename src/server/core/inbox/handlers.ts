import type { Rule, Rules } from './rules.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** For each of its mails that can go out of date, whether it may still be shown or sent. */
    stillTrue?: Rules;
    /** Asked of every mail before it is sent, whatever its code. */
    isMailWanted?: Rule;
  }
}
