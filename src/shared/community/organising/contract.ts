import type { Contract } from '../../platform/route.ts';

export const organisingContract = {} satisfies Contract;
