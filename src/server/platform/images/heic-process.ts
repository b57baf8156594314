// A process of its own: decoding blocks for a second, and only an exit gives its memory back.
// It reads HEIC on standard input, and writes RGBA pixels and then their width and height to descriptor 3.
import { createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import decode from 'heic-decode';

const { width, height, data } = await decode({ buffer: await buffer(process.stdin) });
// The decoder prints its warnings on standard output.
const output = createWriteStream('', { fd: 3 });
output.write(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
output.end(new Uint8Array(Uint32Array.of(width, height).buffer));
