import type { Contract } from '../../platform/route.ts';

export const pushContract = {} satisfies Contract;
