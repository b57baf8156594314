import type { Contract } from '../../platform/route.ts';

export const payingContract = {} satisfies Contract;
