import type { Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    stages: {
      meetId: string;
      /** Counts the operators' moves, so that each is made once. */
      moves: number;
      /** A `StageQueue`. It holds serial numbers, and nothing else about anyone. */
      queue: Json;
    };
  }
}
