import { createHash, randomBytes } from 'node:crypto';

/** 96 random bits. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

/** A secret for a cookie or a link. Only its digest is stored. */
export function newToken(): string {
  return randomBytes(24).toString('hex');
}

export function digestOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
