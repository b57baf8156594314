import jsQR from 'jsqr';
import sharp from 'sharp';

/** What a camera reads in a picture. */
export async function readQr(bytes) {
  // A drawing has no size of its own.
  const picture = sharp(bytes, { density: 400 });
  const { data, info } = await picture.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

/** What a payment app reads in the picture at this address. */
export async function scanQr(client, path) {
  return readQr((await client.get(path)).bytes);
}
