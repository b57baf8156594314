import type { Contract } from '../../platform/route.ts';

export const donationsContract = {} satisfies Contract;
