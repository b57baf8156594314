import type { Plugin, Rolldown } from 'vite';
import { languageCodes } from '../src/shared/platform/languages.ts';
import { parts } from './vite-messages.ts';

/** The screens on which a visit usually begins. */
const screens = { '/': 'home-page.tsx', '/matrimony': 'list-pages.tsx' };

/** Tells the script in index.html which built files to ask for before the app has loaded, and has them compiled early. */
export function headStart(): Plugin {
  return {
    name: 'head-start',
    generateBundle: {
      order: 'post',
      // Chrome then compiles a file while it downloads, and not function by function during the first drawing.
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
        function filesOf(module: string): string[] {
          const files = new Set(
            chunks.filter((chunk) => chunk.facadeModuleId?.endsWith(module)).map(({ fileName }) => fileName),
          );
          for (const file of files)
            for (const next of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
              files.add(next);
          return [...files].filter((file) => !html.includes(file));
        }
        const files = Object.fromEntries([
          ...languageCodes.flatMap((language) =>
            parts.map((part) => [`${language}-${part}`, filesOf(`messages/${language}-${part}`)]),
          ),
          ...Object.entries(screens).map(([path, module]) => [path, filesOf(module)]),
        ]);
        return html.replace('const files = {}', `const files = ${JSON.stringify(files)}`);
      },
    },
  };
}
