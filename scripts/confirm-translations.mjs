import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from './run.mjs';

// Node 20 cannot run TypeScript by itself.
const { module } = await runnerImport(join(root, 'scripts/translations.ts'));
const { confirmTranslations, messageFolders, staleTranslations, translatedLanguages } = module;

const chosen = process.argv.length > 2 ? process.argv.slice(2) : translatedLanguages;
const unknown = chosen.find((language) => !translatedLanguages.includes(language));
if (unknown) {
  console.error(`"${unknown}" is not a translated language. Choose from ${translatedLanguages.join(', ')}.`);
  process.exit(1);
}

const before = staleTranslations(messageFolders);
confirmTranslations(messageFolders, chosen);
const after = staleTranslations(messageFolders);
for (const line of before) console.log(`${after.includes(line) ? 'Still stale' : 'Confirmed'} ${line}`);
if (before.length === 0) console.log('Every translation was already confirmed.');
