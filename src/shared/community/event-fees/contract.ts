import type { Contract } from '../../platform/route.ts';

export const eventFeesContract = {} satisfies Contract;
