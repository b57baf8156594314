// A process of its own: decoding blocks for a second, and only an exit gives its memory back.
// It reads HEIC on standard input, and writes it to descriptor 3 as a JPEG that fits the given square.
import { createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import decode from 'heic-decode';
import sharp from 'sharp';

const [width = 0, height = 0, side] = process.argv.slice(2).map(Number);
const images: { width?: number; height?: number; decode(): ReturnType<typeof decode> }[] = await decode.all({
  buffer: await buffer(process.stdin),
});
// A file can hold several images, and only the size of its main one has been checked.
const main = images.find((image) => image.width === width && image.height === height);
if (!main) process.exit(1);

const jpeg = await sharp((await main.decode()).data, { raw: { width, height, channels: 4 } })
  .resize(side, side, { fit: 'inside', withoutEnlargement: true })
  .flatten({ background: '#fff' })
  .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
  .toBuffer();
// The decoder prints its warnings on standard output.
createWriteStream('', { fd: 3 }).end(jpeg);
