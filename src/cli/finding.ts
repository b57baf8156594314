import type { Values } from '../shared/platform/problem.ts';
import type { terminal } from '../shared/platform/terminal.ts';

type Messages = typeof terminal.doctor;

export type Check = keyof Messages['checks'];
export type Finding = [level: keyof Messages['levels'], finding: keyof Messages['findings'], values?: Values];
