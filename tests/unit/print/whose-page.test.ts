import { describe, expect, test } from 'vitest';
import type { DbmArmy } from '@shared/army/army';
import type { Battle, SideId } from '@shared/battle/battle';
import { EMPTY_RULE_BOOK } from '@shared/battle/rule-book';
import { VARIANTS } from '@shared/battle/variants/registry';
import type { GameSheet } from '@shared/print/choices';
import { printedGame } from '@shared/print/game';
import { gameSheets } from '@shared/print/game-sheets';
import { PAPERS, type Paper } from '@shared/print/page';
import { renderPdf } from '../../../src-main/cli/render-pdf';
import { pdfPages } from '../../e2e/pdf-text';
import { battleOf, DBM_RULES, empire, feudal, horde } from '../../support/battles';

async function pagesOf(battle: Battle, paper: Paper, sheet: GameSheet, owner?: SideId): Promise<string[]> {
  const game = printedGame(battle.setup, { battle, ruleBook: EMPTY_RULE_BOOK });
  const pages = await pdfPages(await renderPdf(gameSheets(game, paper, [sheet], owner)));
  return pages.map((page) => page.replace(/\s+/g, ' '));
}

/** With so many rows that its commands run to a second page. */
function motley(army: DbmArmy): DbmArmy {
  const [, , , kind] = army.rows;
  const rows = Array.from({ length: 18 }, (_, at) => ({
    ...kind!,
    id: `${at}`,
    name: `Band ${at}`,
    counts: [1, 1, 1, 0],
  }));
  return { ...army, rows: [...army.rows, ...rows] };
}

describe.each(PAPERS)('on %s', (paper) => {
  test('each page of a long battle sheet heads each side’s troops with its name, and drops no row', async () => {
    const pages = await pagesOf(battleOf(motley(empire()), motley(horde()), [], { invader: 0 }), paper, 'battle');
    const withTroops = pages.filter((page) => page.includes('Band'));
    expect(withTroops.length).toBeGreaterThan(1);
    for (const page of withTroops) expect(page).toMatch(/Empire · invader.*Horde · defender/);
    expect(pages.join().match(/Band \d+/g)).toHaveLength(2 * 3 * 18);
  });

  test('each page of a private sheet says whose it is', async () => {
    const pages = await pagesOf(battleOf(empire(), motley(motley(horde()))), paper, 'battle', 1);
    expect(pages.length).toBeGreaterThan(1);
    for (const page of pages) expect(page).toContain('Private sheet, Horde');
  });

  test('each page of a pack says what it is, and names both sides however long their names', async () => {
    const long = (name: string) => ({ name: `${name} ${'of the Upper and Lower Isles '.repeat(4)}`.trim() });
    const pages = await pagesOf(battleOf(empire(long('Empire')), horde(long('Horde')), DBM_RULES), paper, 'pack');
    for (const page of pages) {
      expect(page).toMatch(/play sheet|Match-up|Game pack|Command and troop cards|Ruler/);
      expect(page).toMatch(/Empire.*Horde/);
    }
  });

  test('a DBA pack has its ruler under the match-up', async () => {
    const pages = await pagesOf(battleOf(feudal('York'), feudal('Kent')), paper, 'pack');
    expect(pages.filter((page) => page.includes('Ruler in'))).toEqual([expect.stringContaining('Match-up')]);
  });
});

test.each(VARIANTS)('the switch for $title shows no rule id', ({ title, summary, credit, clash, settings = [] }) =>
  expect([title, summary, credit, clash, ...settings.map(({ label }) => label)].join(' ')).not.toMatch(
    /\b[ABCKV]\d+\b/,
  ),
);
