import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { AwsClient } from 'aws4fetch';
import { storage } from '../support/site.ts';

const { TEST_DATABASE_URL, TEST_S3_URL, AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY } = process.env;
if (!TEST_DATABASE_URL || !TEST_S3_URL)
  throw new Error('These tests need the servers that .ci/services.sh starts.');

export const shell = promisify(execFile);

/** Stops or starts the PostgreSQL that .ci/services.sh made. */
export const postgres = (action) => shell('bash', ['.ci/services.sh', `${action}_postgres`]);

/** Settings for a new PostgreSQL database and a new bucket. */
export async function sharedStorage() {
  const S3_URL = `${TEST_S3_URL}/test-${randomBytes(6).toString('hex')}`;
  const client = new AwsClient({
    accessKeyId: AWS_ACCESS_KEY_ID,
    secretAccessKey: AWS_SECRET_ACCESS_KEY,
    service: 's3',
  });
  const { ok, status } = await client.fetch(S3_URL, { method: 'PUT' });
  if (!ok) throw new Error(`The bucket was not made: ${status}`);
  return { ...(await storage()).env, S3_URL, AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY };
}
