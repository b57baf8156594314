import { AwsClient } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import type { S3Config } from '../../config.ts';
import { causeOf } from '../operator-error.ts';
import type { FileStore } from './file-store.ts';

const TIMEOUT = 15_000;

class BucketError extends Error {
  readonly code = 'EBUCKET';
}

const xml = new XMLParser({ parseTagValue: false, isArray: (tag) => tag === 'Contents' });

/** Any S3-compatible bucket, addressed as `https://host/bucket`, with a folder after that if wanted. */
export function s3Store({ url, ...keys }: S3Config): FileStore {
  const client = new AwsClient({ ...keys, service: 's3', retries: 2 });
  const { origin, pathname } = new URL(url);
  const [bucket, ...folders] = pathname.split('/').filter(Boolean);
  const prefix = folders.map((folder) => `${folder}/`).join('');

  /** Undefined when there is no such file. A missing bucket is an error like any other. */
  async function request(method: string, path: string, body?: Buffer): Promise<Buffer | undefined> {
    try {
      const signal = AbortSignal.timeout(TIMEOUT);
      const response = await client.fetch(`${origin}/${bucket}${path}`, { method, body, signal });
      const content = Buffer.from(await response.arrayBuffer());
      if (response.ok) return content;
      const code: string = xml.parse(content).Error?.Code ?? '';
      if (code === 'NoSuchKey' && method !== 'PUT') return undefined;
      throw new Error(`${response.status} ${code}`);
    } catch (error) {
      throw new BucketError(`S3: ${causeOf(error)}`);
    }
  }

  return {
    put: async (key, content) => void (await request('PUT', `/${prefix}${key}`, content)),
    read: (key) => request('GET', `/${prefix}${key}`),
    remove: async (key) => void (await request('DELETE', `/${prefix}${key}`)),
    async *keys() {
      const query = new URLSearchParams({ 'list-type': '2', prefix });
      for (;;) {
        const page = xml.parse(String(await request('GET', `?${query}`))).ListBucketResult;
        for (const { Key } of page.Contents ?? []) yield Key.slice(prefix.length);
        const next = page.NextContinuationToken;
        if (!next) return;
        query.set('continuation-token', next);
      }
    },
  };
}
