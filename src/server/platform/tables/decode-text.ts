import { isUtf8 } from 'node:buffer';

/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which lacks these. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Order(content: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (content[0] === 0xff && content[1] === 0xfe) return 'utf-16le';
  if (content[0] === 0xfe && content[1] === 0xff) return 'utf-16be';
  // Whatever the script, separators and digits have a zero byte, and always on the same side.
  const length = Math.min(content.length, 4096);
  let lean = 0;
  for (let at = 0; at + 1 < length; at += 2)
    lean += Number(content[at + 1] === 0) - Number(content[at] === 0);
  if (Math.abs(lean) <= Math.max(1, length / 50)) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

function decodeLine(latin1: string): string {
  const bytes = Buffer.from(latin1, 'latin1');
  if (isUtf8(bytes)) return bytes.toString();
  return latin1.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}

function decode(content: Buffer): string {
  const order = utf16Order(content);
  if (order) return new TextDecoder(order).decode(content);
  if (isUtf8(content)) return content.toString();
  // Line by line, so that one row pasted from an old file does not garble all the Indian names.
  return content
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .replace(/[^\r\n]+/g, decodeLine);
}

/** Reads UTF-8, UTF-16 or Windows-1252, without the marks that programs put at either end. */
export function decodeText(content: Buffer): string {
  const text = decode(content).replace(/^\ufeff+/, '');
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return text.slice(0, end);
}
