/** Files by a key such as `photos/3f2a….webp`. Keys are always ours, never a name that a user gave. */
export interface FileStore {
  /** Resolves once the whole file is safely stored. */
  put(key: string, content: Buffer): Promise<void>;
  read(key: string): Promise<Buffer | undefined>;
  remove(key: string): Promise<void>;
  keys(): AsyncIterable<string>;
}
