import type { Contract } from '../../platform/route.ts';

export const announcementsContract = {} satisfies Contract;
