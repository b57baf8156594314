import sharp from 'sharp';

export const quarters = {
  topLeft: [200, 40, 40],
  topRight: [40, 160, 60],
  bottomLeft: [40, 70, 190],
  bottomRight: [230, 200, 50],
};

/** Four coloured quarters, so that any turn or flip shows. */
export function quartered(width = 400, height = 500) {
  const cells = Object.values(quarters).map(
    (colour, index) =>
      `<rect x="${(index % 2) * 50}%" y="${index < 2 ? 0 : 50}%" width="50%" height="50%" fill="rgb(${colour})"/>`,
  );
  return sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${cells.join('')}</svg>`,
    ),
  );
}

/** The colour in the middle of each quarter. */
export async function quartersOf(image) {
  const { data, info } = await sharp(image)
    .removeAlpha()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return [0, 1, 2, 3].map((index) => {
    const x = Math.floor(info.width * (index % 2 ? 0.75 : 0.25));
    const y = Math.floor(info.height * (index < 2 ? 0.25 : 0.75));
    const at = (y * info.width + x) * 3;
    return [...data.subarray(at, at + 3)];
  });
}

let made = 0;

/** A small JPEG that differs from every other. */
export function anyPhoto() {
  made++;
  return quartered(80 + (made % 300), 100 + Math.floor(made / 300))
    .jpeg()
    .toBuffer();
}
