import type { Contract } from './route.ts';

export const printContract = {} satisfies Contract;
