import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { placeWindow, readWindowState, writeWindowState } from '../../../src-main/desktop/window-state';
import { scratchFolder } from '../../support/scratch';

const box = (x, y, width, height) => ({ x, y, width, height });
const primary = box(0, 30, 1920, 1050);
const left = box(-1280, 0, 1280, 720);

test.each([
  ['centres a first window', undefined, [primary], box(240, 105, 1440, 900)],
  ['keeps a place that still exists', box(-1200, 20, 1000, 650), [primary, left], box(-1200, 20, 1000, 650)],
  ['comes back from a display that has gone', box(-1200, 20, 1000, 650), [primary], box(460, 230, 1000, 650)],
  ['brings the title bar back into reach', box(1500, -200, 1000, 650), [primary], box(920, 30, 1000, 650)],
  ['chooses the display that held most of it', box(-900, 40, 1000, 650), [primary, left], box(-1000, 40, 1000, 650)],
  ['shrinks to a smaller display', box(0, 0, 3800, 2000), [primary], primary],
  ['grows to the least usable size', box(50, 50, 10, 10), [primary], box(50, 50, 900, 600)],
])('%s', (_name, saved, areas, expected) => {
  expect(placeWindow(saved, areas, primary)).toEqual(expected);
});

test('reads back what it wrote', () => {
  const file = join(scratchFolder(), 'window.json');
  expect(readWindowState(file)).toBeUndefined();
  writeWindowState(file, { bounds: left, maximized: true });
  expect(readWindowState(file)).toEqual({ bounds: left, maximized: true });
});

test.each(['{"bounds":', '{"bounds":{"x":"left"}}'])('warns of the damaged file %s and starts afresh', (text) => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  const file = join(scratchFolder(), 'window.json');
  writeFileSync(file, text);
  expect(readWindowState(file)).toBeUndefined();
  expect(warn).toHaveBeenCalledOnce();
  warn.mockRestore();
});
