import type { Contract } from '../../platform/route.ts';

export const stageContract = {} satisfies Contract;
