import { expect, test } from 'vitest';
import { furnitureOf, lineText } from '@shared/import/book/layout/furniture';
import { linesOf } from '@shared/import/book/layout/rows';
import type { Page } from '@shared/import/book/page';

function pageEnding(foot: string): Page {
  const line = (text: string, baseline: number) => ({
    text,
    left: 50,
    right: 400,
    top: baseline - 8,
    bottom: baseline,
    size: 10,
    baseline,
  });
  const words = [
    line('Club Lists', 30),
    line('Levy - Irr Hd (O) 0-6', 100),
    line('Levy - Irr Hd (O) 0-6', 730),
    line(foot, 750),
  ];
  return { width: 600, height: 800, scanned: false, words };
}

function dropped(feet: string[]): Set<string> {
  const pages = new Map(feet.map(pageEnding).map((page) => [page, linesOf(page.words)]));
  return new Set([...furnitureOf(pages, true)].map(lineText));
}

const TROOPS = 'Knights - Irr Kn (O) 4-14';

test('words at the foot of a few pages far apart are no running head', () =>
  expect(dropped(['They were seldom paid', TROOPS, TROOPS, TROOPS, 'They were seldom paid'])).toEqual(
    new Set(['Club Lists']),
  ));

test('titles of one name and different numbers are kept', () =>
  expect(dropped(['7. Veldra 1120 AD - 1340 AD', '8. Veldra 1120 AD - 1340 AD'])).toEqual(new Set(['Club Lists'])));

test('words at the foot of every other page are dropped', () =>
  expect(dropped(['Second edition', TROOPS, 'Second edition'])).toEqual(new Set(['Club Lists', 'Second edition'])));
