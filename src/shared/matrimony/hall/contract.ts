import type { Contract } from '../../platform/route.ts';

export const hallContract = {} satisfies Contract;
