import { create } from 'qrcode';
import type { Pdf } from './document.ts';

/** As one path, so that no viewer shows seams. The caller leaves four squares of white around it. */
export function qrCode(pdf: Pdf, text: string, x: number, y: number, side: number): void {
  // Trying all eight masks is most of the work, and gains little on a link that is mostly random.
  const { size, data } = create(text, { errorCorrectionLevel: 'M', maskPattern: 2 }).modules;
  const bars: string[] = [];
  for (let row = 0; row < size; row++) {
    const squares = data.subarray(row * size, (row + 1) * size).join('');
    for (const bar of squares.matchAll(/1+/g)) bars.push(`${bar.index} ${row} ${bar[0].length} 1 re`);
  }
  pdf
    .save()
    .translate(x, y)
    .scale(side / size)
    .fillColor('black');
  pdf.addContent(bars.join('\n')).fill().restore();
}
