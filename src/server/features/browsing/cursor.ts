import { z } from 'zod';
import { storable } from '../../../shared/rules/text.ts';
import { Problem } from '../../platform/http/problem.ts';

const part = z.string().overwrite(storable);
const position = z.tuple([part, part]);

/** The sort key and id of a page's last card. */
export type Position = z.infer<typeof position>;

export function encodeCursor(last: Position): string {
  return Buffer.from(JSON.stringify(last)).toString('base64url');
}

export function decodeCursor(cursor: string): Position {
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Problem(400, 'cursorInvalid');
  }
}
