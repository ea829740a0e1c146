import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Rectangle } from 'electron';
import { z } from 'zod';
import { clamp } from '@shared/base/numbers';

export const MINIMUM_SIZE = { width: 900, height: 600 };
const FIRST_SIZE = { width: 1440, height: 900 };

const windowStateSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
});
export type WindowState = z.infer<typeof windowStateSchema>;

export function readWindowState(file: string): WindowState | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return windowStateSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    console.warn(`Ignoring the window position in ${file}:`, error);
    return undefined;
  }
}

/** Synchronous, because the app may quit as soon as its window has closed. */
export function writeWindowState(file: string, state: WindowState): void {
  try {
    writeFileSync(`${file}.tmp`, JSON.stringify(state));
    renameSync(`${file}.tmp`, file);
  } catch (error) {
    console.warn(`Could not remember the window position in ${file}:`, error);
  }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Puts the window wholly on the display that held most of it, or centres it on the primary one if that has gone. */
export function placeWindow(saved: Rectangle | undefined, areas: readonly Rectangle[], primary: Rectangle): Rectangle {
  const home =
    saved && areas.filter((a) => overlap(saved, a) > 0).sort((a, b) => overlap(saved, b) - overlap(saved, a))[0];
  const area = home ?? primary;
  const width = clamp((saved ?? FIRST_SIZE).width, MINIMUM_SIZE.width, area.width);
  const height = clamp((saved ?? FIRST_SIZE).height, MINIMUM_SIZE.height, area.height);
  const spareX = area.width - width;
  const spareY = area.height - height;
  return {
    x: area.x + (home ? clamp(saved.x - area.x, 0, spareX) : Math.floor(spareX / 2)),
    y: area.y + (home ? clamp(saved.y - area.y, 0, spareY) : Math.floor(spareY / 2)),
    width,
    height,
  };
}
