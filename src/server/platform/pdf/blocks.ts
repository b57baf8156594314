import { colours, type Pdf } from './document.ts';
import { type Block, paragraph } from './text.ts';

export type Fact = [label: string, value: string];

export interface FactStyle {
  size: number;
  width: number;
  labelWidth: number;
  lines?: number;
}

export function space(height: number): Block {
  return { height, draw() {} };
}

export function stack(blocks: Block[], gap = 0): Block {
  return {
    height: blocks.reduce((sum, { height }) => sum + height, gap * Math.max(0, blocks.length - 1)),
    draw(x, y) {
      let top = y;
      for (const block of blocks) {
        block.draw(x, top);
        top += block.height + gap;
      }
    },
  };
}

/** The right one begins `offset` from the left one's edge. */
export function beside(left: Block, offset: number, right: Block): Block {
  return {
    height: Math.max(left.height, right.height),
    draw(x, y) {
      left.draw(x, y);
      right.draw(x + offset, y);
    },
  };
}

export function factRow(
  pdf: Pdf,
  [label, value]: Fact,
  { size, width, labelWidth, lines }: FactStyle,
): Block {
  return beside(
    paragraph(pdf, label, { size, width: labelWidth - size / 2, colour: colours.soft, lines: 2 }),
    labelWidth,
    paragraph(pdf, value, { size, width: width - labelWidth, lines }),
  );
}

/** The first layout that is no taller than `height`, or else the last. */
export function firstThatFits<Choice>(
  choices: Choice[],
  height: number,
  layOut: (choice: Choice) => Block,
): Block {
  let block = space(0);
  for (const choice of choices) {
    block = layOut(choice);
    if (block.height <= height) break;
  }
  return block;
}
