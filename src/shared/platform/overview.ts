import { z } from 'zod';
import * as features from '../features.ts';
import type { Intersection } from './intersection.ts';

type FieldsOf<Feature> = Feature extends { overviewFields: infer Fields } ? Fields : never;

/** Every feature's `overviewFields`. */
export const overview = z.object(
  Object.assign(
    {},
    ...Object.values(features).map((feature) => ('overviewFields' in feature ? feature.overviewFields : {})),
  ) as Intersection<FieldsOf<(typeof features)[keyof typeof features]>>,
);
export type Overview = z.infer<typeof overview>;
