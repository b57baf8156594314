import { z } from 'zod';
import { declared } from './declared.ts';

export const overview = z.object(declared('overviewFields'));
export type Overview = z.infer<typeof overview>;
