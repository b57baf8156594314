import jsQR from 'jsqr';
import sharp from 'sharp';

/** What a payment app reads in the picture at this address. */
export async function scanQr(client, path) {
  const { bytes } = await client.get(path);
  const { data, info } = await sharp(bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}
