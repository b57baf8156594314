import type { Contract } from '../../platform/route.ts';

export const arrearsContract = {} satisfies Contract;
