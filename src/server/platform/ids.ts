import { hash, randomBytes } from 'node:crypto';

/** 96 random bits. */
export function newId(): string {
  return randomBytes(12).toString('hex');
}

/** A secret for a cookie or a link. Only its digest is stored. */
export function newToken(): string {
  return randomBytes(24).toString('hex');
}

export function digestOf(content: string | Buffer): string {
  return hash('sha256', content);
}

/** The id of a new record. A request that is sent again after a lost answer gives the same one, and nobody else's does. */
export function idOfRequest(actor: { id: string }, requestId: string | undefined): string {
  return requestId ? digestOf(`${actor.id} ${requestId}`).slice(0, 24) : newId();
}
