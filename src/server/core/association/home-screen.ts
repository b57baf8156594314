import { readFile } from 'node:fs/promises';
import { inEnglish, type Translator, translatorOf } from '../../../shared/platform/translator.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { iconRendition } from '../../platform/images/renditions.ts';
import { escapeHtml } from '../../platform/mail/compose.ts';
import { packagePath } from '../../platform/package.ts';
import type { Services } from '../../platform/services.ts';
import { imageKey } from './commands.ts';
import { findAssociation } from './queries.ts';

const GROUND = '#fbf6ec';
const ICON_SIZES = [192, 512];

/** Every push shows a notification, even one that cannot be read, or iOS ends the subscription. */
function pushListeners({ say }: Translator, association: string): string {
  const fallback = { title: association, body: say('letter.news'), path: '/', tag: 'news' };
  return `addEventListener('push', (event) => {
  const news = ${JSON.stringify(fallback)};
  try { Object.assign(news, event.data.json()); } catch {}
  const { title, body, tag, path } = news;
  event.waitUntil(registration.showNotification(title, { body, tag, renotify: true, icon: '/api/association/icon/192', data: path }));
});
addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(location.origin + event.notification.data));
});`;
}

/** It keeps no file, so nothing of a member's can stay on the phone. It answers a page that cannot load. */
function serviceWorker({ language, say }: Translator, association: string): string {
  const page = `<!doctype html><html lang="${language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${escapeHtml(association)}</title>
<body style="margin:0;padding:15vh 24px;background:${GROUND};color:#2e1f1c;font:17px/1.6 system-ui,sans-serif;text-align:center"><main>
<p style="font:600 22px Georgia,serif;color:#7b1e32">${escapeHtml(association)}</p>
<h1>${escapeHtml(say('shell.offline.title'))}</h1><p>${escapeHtml(say('shell.offline.text'))}</p>
<button onclick="location.reload()" style="padding:12px 22px;border:0;border-radius:8px;background:#7b1e32;color:#fff;font:inherit">${escapeHtml(say('common.tryAgain'))}</button>
</main><script>ononline = () => location.reload()</script></html>`;
  return `const offline = () => new Response(${JSON.stringify(page)}, { status: 503, headers: { 'content-type': 'text/html' } });
addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(registration.navigationPreload?.enable()));
addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  event.respondWith((async () => (await event.preloadResponse) ?? fetch(event.request))().catch(offline));
});`;
}

export function homeScreenRoutes(route: Route, { db, files }: Services): void {
  route('GET /api/manifest.webmanifest', async () => {
    const association = await findAssociation(db);
    const name = association?.settings.name ?? inEnglish('common.product');
    const icons = ICON_SIZES.flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `/api/association/icon/${size}?v=${association?.logoFile ?? ''}`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    );
    const look = { display: 'standalone', background_color: GROUND, theme_color: '#7b1e32' };
    return JSON.stringify({
      id: '/',
      start_url: '/',
      scope: '/',
      name,
      short_name: name,
      lang: association?.settings.language,
      icons,
      ...look,
    });
  });

  const drawn = new Map<number, { logoFile: string | null; icon: Buffer }>();
  route('GET /api/association/icon/{size}', async ({ params, reply }) => {
    const size = ICON_SIZES.find((known) => String(known) === params.size) ?? notFound();
    const logoFile = (await findAssociation(db))?.logoFile ?? null;
    if (drawn.get(size)?.logoFile !== logoFile) {
      const logo = logoFile ? await files.read(imageKey(logoFile)) : undefined;
      drawn.set(size, {
        logoFile,
        icon: await iconRendition(logo ?? (await readFile(packagePath('dist/icon.svg'))), size),
      });
    }
    reply.header('cache-control', 'public, max-age=86400');
    return drawn.get(size)?.icon ?? notFound();
  });

  route('GET /api/service-worker.js', async ({ query, reply }) => {
    reply.header('service-worker-allowed', '/');
    const translator = translatorOf(query.language ?? 'en');
    const name = (await findAssociation(db))?.settings.name ?? '';
    return `${serviceWorker(translator, name)}\n${pushListeners(translator, name)}`;
  });
}
