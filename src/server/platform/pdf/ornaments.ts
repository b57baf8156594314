import { type Box, colours, type Pdf } from './document.ts';

// The same drawings as web/platform/ui/ornaments.tsx.

/** A string of mango leaves and marigolds, hung from the top of the box. */
export function toran(pdf: Pdf, { x, y, width }: Omit<Box, 'height'>, swagWidth = 26): void {
  const swags = Math.round(width / swagWidth);
  pdf
    .save()
    .translate(x, y)
    .scale(width / swags / 48);
  // The marigolds are the round ends of dashes that have next to no length.
  pdf.lineWidth(4).lineCap('round').dash(0.01, { space: 6.3 });
  for (let swag = 0; swag < swags; swag++) {
    pdf.path('M5 5.6Q24 14.4 44 5.2').stroke(colours.marigold).circle(24, 18, 2.6).fill(colours.action);
    if (swag > 0)
      pdf.path('M0 6Q9 19 0 36Q-9 19 0 6Z').fill(colours.leaf).circle(0, 4, 3.6).fill(colours.action);
    pdf.translate(48, 0);
  }
  pdf.restore();
}

export function rangoli(pdf: Pdf, centreX: number, centreY: number, size: number): void {
  pdf
    .save()
    .translate(centreX, centreY)
    .scale(size / 48);
  for (let petal = 0; petal < 8; petal++) {
    pdf.path('M0 -22Q7 -13 0 -6Q-7 -13 0 -22Z').fill(colours.action);
    pdf.circle(7.6, -18.4, 1.7).fill(colours.marigold).rotate(45);
  }
  pdf.circle(0, 0, 3.6).fill(colours.marigold).restore();
}

/** The association's logo, or a rangoli where it has none. */
export function emblem(pdf: Pdf, logo: Buffer | undefined, centreX: number, y: number, size: number): void {
  if (logo) pdf.image(logo, centreX - size / 2, y, { width: size, height: size });
  else rangoli(pdf, centreX, y + size / 2, size);
}

export function rule(pdf: Pdf, x: number, y: number, width: number, colour = colours.line): void {
  pdf
    .moveTo(x, y)
    .lineTo(x + width, y)
    .lineWidth(0.6)
    .stroke(colour);
}

/** The border of an invitation card, with a toran inside its top. */
export function frame(pdf: Pdf, { x, y, width, height }: Box): void {
  pdf.rect(x, y, width, height).lineWidth(1.2).fillAndStroke(colours.paper, colours.action);
  pdf
    .rect(x + 4, y + 4, width - 8, height - 8)
    .lineWidth(0.5)
    .stroke(colours.marigold);
  toran(pdf, { x: x + 4, y: y + 4, width: width - 8 });
}

/** A 4:5 photo with a fine edge, or an ornament in its place. */
export function portrait(pdf: Pdf, jpeg: Buffer | undefined, x: number, y: number, width: number): void {
  const height = width * 1.25;
  pdf.save().roundedRect(x, y, width, height, 5);
  if (jpeg) pdf.clip().image(jpeg, x, y, { width, height });
  else rangoli(pdf.fill(colours.wash).opacity(0.35), x + width / 2, y + height / 2, width * 0.45);
  pdf
    .restore()
    .roundedRect(x - 2.5, y - 2.5, width + 5, height + 5, 7)
    .lineWidth(0.6)
    .stroke(colours.marigold);
}
