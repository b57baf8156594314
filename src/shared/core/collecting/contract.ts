import type { Contract } from '../../platform/route.ts';

export const collectingContract = {} satisfies Contract;
