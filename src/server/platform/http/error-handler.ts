import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { limits } from '../../../shared/platform/limits.ts';
import { isDamaged, isDiskFull, isUnreachable } from '../db/faults.ts';
import { Problem } from './problem.ts';
import { bodyOf } from './problem-body.ts';

const BUSY_SECONDS = 2;

function problemOf(error: FastifyError | Problem): Problem {
  if (error instanceof Problem) return error;
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new Problem(413, 'bodyTooLarge', { limit: limits.jsonBytes / 1024 });
  }
  if (error.statusCode && error.statusCode < 500) return new Problem(error.statusCode, 'badRequest');
  if (isDamaged(error)) return new Problem(503, 'databaseDamaged');
  if (isDiskFull(error)) return new Problem(507, 'diskFull');
  return isUnreachable(error) ? new Problem(503, 'unavailable') : new Problem(500, 'unexpected');
}

export function sendProblem(
  error: FastifyError | Problem,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const problem = problemOf(error);
  if (problem.code === 'busy') reply.header('retry-after', BUSY_SECONDS);
  else if (problem.status >= 500) request.log.error({ err: error }, 'request failed');
  if (problem.status === 429) reply.header('retry-after', Number(problem.values?.minutes) * 60);
  request.refusal = problem.code;
  reply
    .status(problem.status)
    .header('cache-control', 'no-store')
    .type('application/problem+json')
    .send(JSON.stringify(bodyOf(problem)));
}
