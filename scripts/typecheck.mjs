import { binOf, runNode } from './run.mjs';

for (const project of ['.', 'src/web']) runNode([binOf('typescript', 'tsc'), '--noEmit', '-p', project]);
