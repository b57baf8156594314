import { randomBytes } from 'node:crypto';
import { onServer } from './storage.ts';

/** Names this run's PostgreSQL templates, which template.ts makes, and drops them at its end. */
export default function setUp() {
  const url = process.env.TEST_DATABASE_URL;
  if (!url) return;
  const prefix = `aangan_template_${randomBytes(6).toString('hex')}_`;
  process.env.TEST_TEMPLATE_PREFIX = prefix;
  return async () => {
    const { rows } = await onServer(url, `select datname from pg_database where datname like '${prefix}%'`);
    for (const { datname } of rows) await onServer(url, `drop database ${datname}`);
  };
}
