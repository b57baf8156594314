import { createRequire } from 'node:module';
import { packagePath } from './package.ts';

/**
 * Loads a file under dist and all that it imports, so that an `import` of it finds them ready.
 * `import` reads each of our hundreds of files in the background, which takes longer than `require` does.
 */
export function preload(file: string): void {
  if (process.features.require_module) createRequire(packagePath('dist/'))(file);
}
