// A process of its own: decoding blocks for a second, and only an exit gives its memory back.
// It reads HEIC on standard input, and writes RGB pixels, shrunk by a whole factor, to descriptor 3.
import { createWriteStream } from 'node:fs';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';

interface Plane {
  data: Uint8Array;
  stride: number;
}

interface Image {
  handle: unknown;
  get_width(): number;
  get_height(): number;
}

/** The library's usual call copies the whole picture out of its heap. These give a view of it instead. */
interface Libheif {
  HeifDecoder: new () => { decode(content: Buffer): Image[] };
  heif_colorspace: { heif_colorspace_RGB: unknown };
  heif_chroma: Record<'heif_chroma_interleaved_RGB' | 'heif_chroma_interleaved_RGBA', unknown>;
  heif_image_handle_has_alpha_channel(handle: unknown): number;
  heif_js_decode_image2(handle: unknown, space: unknown, chroma: unknown): Promise<{ channels?: Plane[] }>;
}

const libheif: Libheif = createRequire(import.meta.url)('libheif-js/wasm-bundle');
const [width = 0, height = 0, factor = 1] = process.argv.slice(2).map(Number);

/** Averages each square of pixels, as it would look on white. */
function shrink({ data, stride }: Plane, channels: number): Uint8Array {
  const [columns, rows] = [Math.floor(width / factor), Math.floor(height / factor)];
  const sums = new Float32Array(columns * 3);
  const shrunk = new Uint8ClampedArray(columns * rows * 3);
  for (let y = 0; y < rows * factor; y++) {
    for (let x = 0; x < columns * factor; x++) {
      const [from, to] = [y * stride + x * channels, Math.floor(x / factor) * 3];
      const opacity = channels === 4 ? (data[from + 3] ?? 0) / 255 : 1;
      for (let colour = 0; colour < 3; colour++) {
        const onWhite = 255 - (255 - (data[from + colour] ?? 0)) * opacity;
        sums[to + colour] = (sums[to + colour] ?? 0) + onWhite / (factor * factor);
      }
    }
    if ((y + 1) % factor > 0) continue;
    shrunk.set(sums, Math.floor(y / factor) * sums.length);
    sums.fill(0);
  }
  return new Uint8Array(shrunk.buffer);
}

const images = new libheif.HeifDecoder().decode(await buffer(process.stdin));
// A file can hold several images, and only the size of its main one has been checked.
const main = images.find((image) => image.get_width() === width && image.get_height() === height);
if (!main) process.exit(1);

const hasAlpha = libheif.heif_image_handle_has_alpha_channel(main.handle);
const layout = libheif.heif_chroma[hasAlpha ? 'heif_chroma_interleaved_RGBA' : 'heif_chroma_interleaved_RGB'];
const { channels } = await libheif.heif_js_decode_image2(
  main.handle,
  libheif.heif_colorspace.heif_colorspace_RGB,
  layout,
);
if (!channels?.[0]) process.exit(1);

// The decoder prints its warnings on standard output.
createWriteStream('', { fd: 3 }).end(shrink(channels[0], hasAlpha ? 4 : 3));
