import * as features from '../features.ts';
import type { Intersection } from './intersection.ts';

type Feature = (typeof features)[keyof typeof features];

export type Declared<Name extends string> = Intersection<
  Extract<Feature, Record<Name, object>>[Name] | Record<never, never>
>;

/** Merges the objects that features export under one name. */
export function declared<Name extends string>(name: Name): Declared<Name> {
  return Object.assign({}, ...Object.values(features).map((feature) => Reflect.get(feature, name)));
}
