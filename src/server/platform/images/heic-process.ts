// A process of its own: decoding blocks for a second, and only an exit gives its memory back.
// It reads HEIC on standard input, and writes the RGBA pixels of the image of the given size to descriptor 3.
import { createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import decode from 'heic-decode';

const [width, height] = process.argv.slice(2).map(Number);
const images: { width?: number; height?: number; decode(): ReturnType<typeof decode> }[] = await decode.all({
  buffer: await buffer(process.stdin),
});
// A file can hold several images, and only the size of its main one has been checked.
const main = images.find((image) => image.width === width && image.height === height);
if (!main) process.exit(1);

const { data } = await main.decode();
// The decoder prints its warnings on standard output.
createWriteStream('', { fd: 3 }).end(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
