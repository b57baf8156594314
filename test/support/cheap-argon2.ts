// Stands for @node-rs/argon2 in the tests' own process, which hashes thousands of passwords. See vitest.config.ts.

import { createRequire } from 'node:module';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

const argon2 = createRequire(import.meta.url)('@node-rs/argon2');
let isCheap = true;

/** For a test of the hash itself. */
export function hashAtFullCost() {
  isCheap = false;
  onTestFinished(() => {
    isCheap = true;
  });
}

/** It still takes a while, so that requests sent together overlap as they do on a real site. */
const slowly = async (work) => (await Promise.all([work, setTimeout(10)]))[0];

export const hash = (password, options) =>
  slowly(argon2.hash(password, isCheap ? { ...options, memoryCost: 64 } : options));
export const verify = (passwordHash, password) => slowly(argon2.verify(passwordHash, password));
