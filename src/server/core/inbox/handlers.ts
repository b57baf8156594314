import type { Rules } from './rules.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** For each mail that the feature sends, whether it may still be shown or sent. */
    stillTrue?: Rules;
  }
}
