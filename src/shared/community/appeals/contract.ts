import type { Contract } from '../../platform/route.ts';

export const appealsContract = {} satisfies Contract;
