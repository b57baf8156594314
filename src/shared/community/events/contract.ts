import type { Contract } from '../../platform/route.ts';

export const eventsContract = {} satisfies Contract;
