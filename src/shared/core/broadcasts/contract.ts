import type { Contract } from '../../platform/route.ts';

export const broadcastsContract = {} satisfies Contract;
