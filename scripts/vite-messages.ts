import compile from '@eloqnt/icu-minify/compile';
import type { Plugin } from 'vite';
import { catalogues } from '../src/shared/platform/catalogues.ts';
import { type Language, languageCodes } from '../src/shared/platform/languages.ts';
import { firstSections, serverSections } from '../src/shared/platform/message-sections.ts';

const INDEX = 'virtual:messages';
export const parts = ['first', 'rest'] as const;

function partOf(section: string): (typeof parts)[number] | undefined {
  if (serverSections.some((name) => name === section)) return undefined;
  return firstSections.some((name) => name === section) ? 'first' : 'rest';
}

function compiled(messages: unknown): unknown {
  if (typeof messages === 'string') return compile(messages);
  return Object.fromEntries(Object.entries(messages as object).map(([key, value]) => [key, compiled(value)]));
}

/** Makes two files of each language, already parsed, so that a phone loads neither the others nor a parser. */
export function messages(): Plugin {
  return {
    name: 'messages',
    config: () => ({
      resolve: { alias: { 'use-intl/format-message': 'use-intl/format-message/format-only' } },
    }),
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) {
        const loaders = (language: string): string[] =>
          parts.map((part) => `${part}: () => import('${INDEX}/${language}-${part}')`);
        return `export default { ${languageCodes.map((language) => `${language}: { ${loaders(language)} }`)} }`;
      }
      const [, language, part] = /^\0virtual:messages\/(\w+)-(\w+)$/.exec(id) ?? [];
      if (!language) return undefined;
      const sections = Object.entries(catalogues[language as Language]).filter(
        ([name]) => partOf(name) === part,
      );
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(compiled(Object.fromEntries(sections))))})`;
    },
  };
}
