import type { Contract } from '../../platform/route.ts';

export const duesContract = {} satisfies Contract;
