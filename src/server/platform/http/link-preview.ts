import { oneLine, shorten } from '../../../shared/platform/text.ts';
import { escapeHtml } from '../mail/compose.ts';
import type { Services } from '../services.ts';

const LONGEST_TEXT = 200;

/** Plain text. Anyone who has the link reads it, without logging in. */
export interface LinkPreview {
  title: string;
  text: string;
}

declare module '../feature.ts' {
  interface Feature {
    /** By a screen's path, what WhatsApp and the like show for a link to it. */
    previews?: Record<
      `/${string}`,
      (services: Services, query: URLSearchParams) => Promise<LinkPreview | undefined>
    >;
  }
}

/** The Open Graph tags for an address, as HTML. The page loads without them if the database cannot be read. */
export async function previewTags(services: Services, address: string): Promise<string> {
  const url = URL.parse(address, services.config.publicUrl);
  if (!url) return '';
  const word = services.features
    .map(({ previews }) => previews?.[url.pathname as `/${string}`])
    .find(Boolean);
  const preview = await word?.(services, url.searchParams).catch((err: unknown) =>
    services.logger.warn({ err }, 'a link preview could not be worded'),
  );
  if (!preview) return '';
  return Object.entries({ type: 'website', title: preview.title, description: preview.text })
    .map(
      ([name, text]) =>
        `<meta property="og:${name}" content="${escapeHtml(shorten(oneLine(text), LONGEST_TEXT))}" />`,
    )
    .join('');
}
