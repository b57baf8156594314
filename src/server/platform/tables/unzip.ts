import { crc32, inflateRawSync } from 'node:zlib';
import { limits } from '../../../shared/rules/limits.ts';
import { Problem } from '../http/problem.ts';

interface Entry {
  name: string;
  deflated: boolean;
  crc: number;
  size: number;
  packed: Buffer;
}

const MOST_BYTES = limits.tableUnpackedMegabytes * 1024 * 1024;
const IN_ZIP64 = 0xffffffff;

function tooLarge(): Problem {
  return new Problem(413, 'tableUnpacksTooLarge', { limit: limits.tableUnpackedMegabytes });
}

/** Programs that stream a workbook keep these numbers in a ZIP64 field, however small they are. */
function widened(numbers: number[], extra: Buffer): number[] {
  if (!numbers.includes(IN_ZIP64)) return numbers;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  let taken = 0;
  return numbers.map((number) =>
    number === IN_ZIP64 ? Number(extra.readBigUInt64LE(at + 4 + 8 * taken++)) : number,
  );
}

function entriesOf(zip: Buffer): Entry[] {
  const entries: Entry[] = [];
  let at = zip.readUInt32LE(zip.lastIndexOf('PK\x05\x06') + 16);
  if (at === IN_ZIP64) at = Number(zip.readBigUInt64LE(zip.lastIndexOf('PK\x06\x06') + 48));
  while (zip.readUInt32LE(at) === 0x02014b50) {
    if (zip.readUInt16LE(at + 8) & 1) throw new Problem(400, 'tableLocked');
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const numbers = [24, 20, 42].map((offset) => zip.readUInt32LE(at + offset));
    const [size = 0, packedSize = 0, header = 0] = widened(numbers, zip.subarray(nameEnd, extraEnd));
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    entries.push({
      name: zip.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/'),
      deflated: zip.readUInt16LE(at + 10) !== 0,
      crc: zip.readUInt32LE(at + 16),
      size,
      packed: zip.subarray(start, start + packedSize),
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}

function inflate(packed: Buffer, room: number): Buffer {
  try {
    return inflateRawSync(packed, { maxOutputLength: room + 1 });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : error;
  }
}

/** The files in an archive. Declared sizes may lie, so inflating also stops at the limit. */
export function unzip(zip: Buffer): Map<string, Buffer> {
  const entries = entriesOf(zip);
  if (entries.reduce((sum, entry) => sum + entry.size, 0) > MOST_BYTES) throw tooLarge();
  const files = new Map<string, Buffer>();
  let room = MOST_BYTES;
  for (const { name, deflated, crc, packed } of entries) {
    const content = deflated && packed.length > 0 ? inflate(packed, room) : packed;
    room -= content.length;
    if (room < 0) throw tooLarge();
    if (crc32(content) !== crc) throw new Problem(400, 'tableDamaged');
    files.set(name, content);
  }
  return files;
}
