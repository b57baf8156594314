import { inflateSync } from 'node:zlib';

// Reads the PDFs that pdfkit writes, as a viewer would: glyphs become text through each font's own table.

function objectsOf(bytes) {
  const source = bytes.toString('latin1');
  const objects = new Map();
  const start = /(\d+) 0 obj\n([\s\S]*?)\n(stream|endobj)\n/g;
  for (let found = start.exec(source); found; found = start.exec(source)) {
    const [, id, head, next] = found;
    const length = next === 'stream' ? Number(/\/Length (\d+)/.exec(head)[1]) : 0;
    const raw = bytes.subarray(start.lastIndex, start.lastIndex + length);
    objects.set(id, { head, raw, text: () => inflateSync(raw).toString('latin1') });
    start.lastIndex += length;
  }
  return objects;
}

function lettersOf(table) {
  const entries = [...table.matchAll(/\[(.*)\]/g)].flatMap(([, list]) => [...list.matchAll(/<(.*?)>/g)]);
  return entries.map(([, hex]) => Buffer.from(hex.replaceAll(' ', ''), 'hex').swap16().toString('utf16le'));
}

/** Each page's drawing commands, and its text with a line for each run. */
export function pagesOf(bytes) {
  const objects = objectsOf(bytes);
  const follow = ({ head }, key) => objects.get(new RegExp(`/${key} (\\d+) 0 R`).exec(head)[1]);
  return [...objects.values()]
    .filter(({ head }) => head.includes('/Type /Page\n'))
    .map((page) => {
      const commands = follow(page, 'Contents').text();
      const fonts = {};
      const runs = [...commands.matchAll(/\/(F\d+) [\d.]+ Tf\n([\s\S]*?)\nET/g)].map(([, font, shown]) => {
        fonts[font] ??= lettersOf(follow(follow(follow(page, 'Resources'), font), 'ToUnicode').text());
        const glyphs = [...shown.matchAll(/<(\w+)>/g)].flatMap(([, hex]) => hex.match(/.{4}/g));
        return glyphs.map((glyph) => fonts[font][Number.parseInt(glyph, 16)]).join('');
      });
      return { commands, text: runs.join('\n') };
    });
}

export const textOf = (bytes) =>
  pagesOf(bytes)
    .map(({ text }) => text)
    .join('\n')
    // Phone numbers are printed in groups.
    .replace(/\+91 (\d{5}) ?/g, '+91$1');

export const photosIn = (bytes) =>
  [...objectsOf(bytes).values()].filter(({ head }) => head.includes('/DCTDecode')).map(({ raw }) => raw);
