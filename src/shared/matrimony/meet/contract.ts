import type { Contract } from '../../platform/route.ts';

export const meetContract = {} satisfies Contract;
