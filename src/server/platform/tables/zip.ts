import { constants, crc32, deflateRawSync } from 'node:zlib';

export interface ZipFile {
  name: string;
  deflated: boolean;
  crc: number;
  size: number;
  packed: Buffer;
}

const FIRST_OF_JANUARY_1980 = 0x21;

export function storedFile(name: string, content: Buffer): ZipFile {
  return { name, deflated: false, crc: crc32(content), size: content.length, packed: content };
}

/** Packs piece by piece, so that a large sheet is never in memory whole. */
export function deflatedFile(name: string, pieces: Iterable<string>): ZipFile {
  const blocks: Buffer[] = [];
  let crc = 0;
  let size = 0;
  for (const piece of pieces) {
    const bytes = Buffer.from(piece);
    crc = crc32(bytes, crc);
    size += bytes.length;
    blocks.push(deflateRawSync(bytes, { level: 3, finishFlush: constants.Z_SYNC_FLUSH }));
  }
  return { name, deflated: true, crc, size, packed: Buffer.concat([...blocks, deflateRawSync('')]) };
}

/** The fields that a file's own header and its line in the directory share. */
function description(file: ZipFile): Buffer {
  const fields = Buffer.alloc(26);
  fields.writeUInt16LE(20, 0);
  fields.writeUInt16LE(file.deflated ? 8 : 0, 4);
  fields.writeUInt16LE(FIRST_OF_JANUARY_1980, 8);
  fields.writeUInt32LE(file.crc, 10);
  fields.writeUInt32LE(file.packed.length, 14);
  fields.writeUInt32LE(file.size, 18);
  fields.writeUInt16LE(Buffer.byteLength(file.name), 22);
  return fields;
}

export function zip(files: ZipFile[]): Buffer {
  const bodies: Buffer[] = [];
  const lines: Buffer[] = [];
  let offset = 0;
  for (const file of files) {
    const name = Buffer.from(file.name);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(offset, 10);
    bodies.push(Buffer.from('PK\x03\x04'), description(file), name, file.packed);
    lines.push(Buffer.from('PK\x01\x02\x14\x00'), description(file), place, name);
    offset += 30 + name.length + file.packed.length;
  }
  const directory = Buffer.concat(lines);
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(files.length, 8);
  end.writeUInt16LE(files.length, 10);
  end.writeUInt32LE(directory.length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...bodies, directory, end]);
}
