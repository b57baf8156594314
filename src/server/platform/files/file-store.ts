export interface StoredFile {
  key: string;
  modifiedAt: Date;
}

/** Files by a key such as `photos/3f2a….webp`. Keys are always ours, never a name that a user gave. */
export interface FileStore {
  /** Resolves once the whole file is safely stored. */
  put(key: string, content: Buffer): Promise<void>;
  read(key: string): Promise<Buffer | undefined>;
  remove(key: string): Promise<void>;
  list(): AsyncIterable<StoredFile>;
}

/** A folder or a bucket may hold other people's files too, and those are never touched. */
export function isOurKey(key: string): boolean {
  return /^(photos|association)\/[\w-]+\.(webp|png)(\.partial)?$/.test(key);
}
