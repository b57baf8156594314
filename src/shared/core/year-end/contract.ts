import type { Contract } from '../../platform/route.ts';

export const yearEndContract = {} satisfies Contract;
