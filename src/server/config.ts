import { resolve } from 'node:path';
import { z } from 'zod';
import { words } from '../shared/messages/server-words.ts';
import { OperatorError } from './platform/operator-error.ts';

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  publicUrl: string;
  isHttps: boolean;
  databaseUrl: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  trustedProxies: string[];
  rateLimits: boolean;
}

const proxyAddress = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

const environment = z.object({
  PORT: z.coerce.number().int().min(1).max(65535).default(3000),
  HOST: z.union([z.hostname(), z.ipv6()]).default('127.0.0.1'),
  DATA_DIR: z.string().optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/ })
    .regex(/^https?:\/\/[^/?#]+\/?$/i)
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, hostname: /./ }).optional(),
  MAIL_FROM: z
    .string()
    .regex(/[^\s<>]+@[^\s<>]+/)
    .optional(),
  TRUST_PROXY: z
    .union([
      // Never every address: a visitor can write anything into X-Forwarded-For.
      z.stringbool().transform((isOn) => (isOn ? ['loopback', 'uniquelocal'] : [])),
      z
        .string()
        .transform((list) => list.split(',').map((address) => address.trim()))
        .pipe(z.array(proxyAddress)),
    ])
    .default([]),
  RATE_LIMITS: z.enum(['on', 'off']).default('on'),
});

export function readConfig(env: NodeJS.ProcessEnv, defaultDataDir = 'data'): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const { data, error } = environment.safeParse(given);
  if (error) {
    const wrong = environment
      .keyof()
      .options.filter((name) => error.issues.some(({ path }) => path[0] === name));
    const lines = wrong.map((name) => `  ${words(`terminal.settings.${name}`)}`);
    throw new OperatorError([words('terminal.wrongSettings'), ...lines].join('\n'));
  }
  const publicUrl = new URL(data.PUBLIC_URL ?? `http://localhost:${data.PORT}`).origin;
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR ?? defaultDataDir),
    publicUrl,
    isHttps: publicUrl.startsWith('https:'),
    databaseUrl: data.DATABASE_URL,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    trustedProxies: data.TRUST_PROXY,
    rateLimits: data.RATE_LIMITS === 'on',
  };
}
