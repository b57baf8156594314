import sharp from 'sharp';

/** Grain makes a picture as heavy as a camera's. */
export function grainy(width, height, sigma) {
  return sharp({
    create: { width, height, channels: 3, background: '#888', noise: { type: 'gaussian', mean: 128, sigma } },
    limitInputPixels: false,
  });
}
