import type { Contract } from '../../platform/route.ts';

export const meetPrintContract = {} satisfies Contract;
