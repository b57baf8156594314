import pino, { type Logger } from 'pino';

interface LoggedError {
  type: string;
  message: string;
  code: unknown;
  stack: string | undefined;
}

/** Drivers attach the failing row to an error, so only these parts are logged. */
function withoutData(error: Error & { code?: unknown }): LoggedError {
  return { type: error.name, message: error.message, code: error.code, stack: error.stack };
}

/** Readable lines in a terminal, and JSON anywhere else. */
export async function openLogger(): Promise<Logger> {
  const options = { base: null, serializers: { err: withoutData } };
  if (!process.stdout.isTTY) return pino({ ...options, timestamp: pino.stdTimeFunctions.isoTime });
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ singleLine: true, ignore: 'reqId', sync: true }));
}
