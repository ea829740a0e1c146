import { clamp } from '../../../base/numbers';
import type { Box } from '../page';

/** Shades of grey, row by row, from 0 for black to 255 for white. */
export interface Picture {
  width: number;
  height: number;
  grey: Uint8Array;
}

export const WHITE = 255;

export const blankPicture = (width: number, height: number): Picture => ({
  width,
  height,
  grey: new Uint8Array(width * height).fill(WHITE),
});

/** In whole pixels, grown by a margin, and kept within a picture. */
export const within = ({ width, height }: Picture, box: Box, margin = 0): Box => ({
  left: clamp(Math.floor(box.left - margin), 0, width - 1),
  top: clamp(Math.floor(box.top - margin), 0, height - 1),
  right: clamp(Math.ceil(box.right + margin), 1, width),
  bottom: clamp(Math.ceil(box.bottom + margin), 1, height),
});

export function paste(from: Picture, { left, top, right, bottom }: Box, onto: Picture, x: number, y: number): void {
  for (let row = top; row < bottom; row++)
    onto.grey.set(
      from.grey.subarray(row * from.width + left, row * from.width + right),
      (y + row - top) * onto.width + x,
    );
}

export function crop(picture: Picture, box: Box): Picture {
  const cut = blankPicture(box.right - box.left, box.bottom - box.top);
  paste(picture, box, cut, 0, 0);
  return cut;
}

export function erase({ grey, width }: Picture, { left, top, right, bottom }: Box): void {
  for (let row = top; row < bottom; row++) grey.fill(WHITE, row * width + left, row * width + right);
}

/** The recogniser takes a file, and PGM is the one that costs nothing to write or read. */
export function makePgm({ width, height, grey }: Picture): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + grey.length);
  file.set(header);
  file.set(grey, header.length);
  return file;
}

/** Where a row of a new picture starts in the old one, and how far each pixel along it moves. */
export type RowPath = (y: number) => { x: number; y: number; stepX: number; stepY: number };

const cubic = (a: number, b: number, c: number, d: number, t: number): number =>
  b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));

/** Bicubic, since the recogniser loses small type that is blurred a second time. */
export function resample(from: Picture, width: number, height: number, pathOf: RowPath): Picture {
  const made = blankPicture(width, height);
  const { grey, width: stride } = from;
  const shade = (at: number): number => grey[at] as number;
  const along = (at: number, t: number): number => cubic(shade(at - 1), shade(at), shade(at + 1), shade(at + 2), t);
  for (let row = 0; row < height; row++) {
    const path = pathOf(row);
    for (let column = 0; column < width; column++) {
      const x = path.x + column * path.stepX;
      const y = path.y + column * path.stepY;
      if (x < 1 || y < 1 || x >= stride - 2 || y >= from.height - 2) continue;
      const at = (y | 0) * stride + (x | 0);
      if ((shade(at) & shade(at + 1) & shade(at + stride) & shade(at + stride + 1)) === WHITE) continue;
      const t = x - (x | 0);
      const value = cubic(
        along(at - stride, t),
        along(at, t),
        along(at + stride, t),
        along(at + 2 * stride, t),
        y - (y | 0),
      );
      made.grey[row * width + column] = value < 0 ? 0 : value > WHITE ? WHITE : value;
    }
  }
  return made;
}

export const scaled = (picture: Picture, scale: number): Picture =>
  resample(picture, Math.ceil(picture.width * scale), Math.ceil(picture.height * scale), (y) => ({
    x: 0,
    y: y / scale,
    stepX: 1 / scale,
    stepY: 0,
  }));
