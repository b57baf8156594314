import pino, { type Logger } from 'pino';

/** Drivers attach the failing row to an error, so only these parts are logged. */
function withoutData(error: Error & { code?: unknown }): object {
  return { type: error.name, message: error.message, code: error.code, stack: error.stack };
}

export function isProduction(): boolean {
  return process.env.NODE_ENV === 'production';
}

/** Readable lines in a terminal, and JSON in production or anywhere else. */
export async function openLogger(): Promise<Logger> {
  const options = { base: null, serializers: { err: withoutData } };
  if (!process.stdout.isTTY || isProduction()) {
    // A log on a full disk loses lines, and must not end the server or grow in memory.
    const output = pino.destination({ sync: true, maxLength: 1024 * 1024 }).on('error', () => {});
    return pino({ ...options, timestamp: pino.stdTimeFunctions.isoTime }, output);
  }
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ singleLine: true, ignore: 'reqId', sync: true }));
}
