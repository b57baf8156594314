import type { Plugin, Rolldown } from 'vite';
import { languageCodes } from '../src/shared/platform/languages.ts';
import { FIRST, messageFileOf } from './message-files.ts';

/** The screens on which a visit usually begins. */
const screens = { '/': 'core/home/home-page.tsx', '/matrimony': 'matrimony/browsing/list-pages.tsx' };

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
        const files: Record<string, string[]> = {};
        for (const language of languageCodes) {
          files[`${language}-${FIRST}`] = filesOf(`messages/${language}-${FIRST}`);
          for (const [path, module] of Object.entries(screens)) {
            files[`${language} ${path}`] = filesOf(`messages/${language}-${messageFileOf(module)}`);
            files[path] = filesOf(module);
          }
        }
        return html.replace('const files = {}', `const files = ${JSON.stringify(files)}`);
      },
    },
  };
}
