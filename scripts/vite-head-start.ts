import type { Plugin, Rolldown } from 'vite';
import { languageCodes } from '../src/shared/platform/languages.ts';
import { additionsTo, FIRST, messageFileOf } from './message-files.ts';

/** The screens on which a visit usually begins, with the list that each shows first. */
export const firstScreens: Record<string, { modules: string[]; list?: string }> = {
  '/': { modules: ['core/home/home-page.tsx'] },
  '/matrimony': {
    modules: ['matrimony/browsing/list-pages.tsx', 'matrimony/profile-options/frames.tsx'],
    list: '/api/profiles',
  },
};

/** Tells the script in index.html which built files to ask for before the app has loaded, and has them compiled early. */
export function headStart(): Plugin {
  return {
    name: 'head-start',
    generateBundle: {
      order: 'post',
      // Chrome then compiles a file while it downloads, and not function by function during the first render.
      handler(_options, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const chunks = Object.values(bundle).filter(
          (file): file is Rolldown.OutputChunk => file.type === 'chunk',
        );
        function filesOf(modules: string[]): string[] {
          const files = new Set(
            chunks
              .filter((chunk) => modules.some((module) => chunk.facadeModuleId?.endsWith(module)))
              .map(({ fileName }) => fileName),
          );
          for (const file of files)
            for (const next of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
              files.add(next);
          return [...files].filter((file) => !html.includes(file));
        }
        // The keys are a language, a path, or both.
        const files: Record<string, string[]> = {};
        const lists: Record<string, string | undefined> = {};
        for (const language of languageCodes) files[language] = filesOf([`messages/${language}-${FIRST}`]);
        for (const [path, { modules, list }] of Object.entries(firstScreens)) {
          const code = [...modules, ...additionsTo(path)];
          files[path] = filesOf(code);
          lists[path] = list;
          for (const language of languageCodes) {
            files[`${language} ${path}`] = filesOf(
              code.map((module) => `messages/${language}-${messageFileOf(module)}`),
            );
          }
        }
        return html.replace(
          'const built = { files: {}, lists: {} }',
          `const built = ${JSON.stringify({ files, lists })}`,
        );
      },
    },
  };
}
