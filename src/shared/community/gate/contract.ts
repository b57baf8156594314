import type { Contract } from '../../platform/route.ts';

export const gateContract = {} satisfies Contract;
