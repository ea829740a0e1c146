import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { EMPTY_RULE_BOOK, withFigure } from '@shared/battle/rule-book';
import { parseBase } from '@shared/battle/rulesets/parse-base';
import { RULESET_IDS, type RulesetId } from '@shared/battle/rulesets/ruleset';
import { shippedRuleset } from '@shared/battle/rulesets/shipped';
import { CARD, cutCards, tableCards } from '@shared/print/card-sheet';
import { bookFigures, checkList } from '@shared/print/checking';
import { commandCards } from '@shared/print/command-cards';
import { printedGame } from '@shared/print/game';
import { gameSheets } from '@shared/print/game-sheets';
import { matchUp, meetingOf } from '@shared/print/match-up';
import { PAPERS } from '@shared/print/page';
import { ruler } from '@shared/print/ruler';
import { troopCards } from '@shared/print/troop-cards';
import { widthOf } from '@shared/print/typeset/widths';
import { renderPdf } from '../../../src-main/cli/render-pdf';
import { pdfPages } from '../../e2e/pdf-text';
import { battleOf, DBM_RULES, empire, horde } from '../../support/battles';
import { Game } from '../battle/game';
import { dbaArmy, expectTidy, gameFor, normans, romans, textOf } from './printed';

function baseOf(id: RulesetId, code: string) {
  const base = parseBase(shippedRuleset(id), code);
  if (!base.ok) throw new Error(base.reason);
  return { ...base.value, general: undefined };
}
const meeting = (id: RulesetId, own: string, enemy: string) =>
  meetingOf(shippedRuleset(id), [baseOf(id, own), baseOf(id, enemy)]);

test.each([
  ['dba3', 22],
  ['dba2', 6],
] as const)('in %s, 4Bd kill 3Kn %i times in 100 and are killed 42, on any loss', (id, chance) =>
  expect(meeting(id, '4Bd', '3Kn').sides).toEqual([
    { factor: 3, kills: 'no', chance },
    { factor: 3, kills: 'always', chance: 42 },
  ]),
);

test('a kill that needs a charge is told apart', () =>
  expect(meeting('dba2', '4Bw', '3Kn').sides[0].kills).toBe('sometimes'));

test('a blank factor gives no chances, and is marked', () =>
  expect(meeting('dbm', 'Cm', 'Bd')).toMatchObject({
    unconfirmed: true,
    sides: [{ factor: undefined }, { factor: 3, chance: undefined }],
  }));

test.each(PAPERS)('on %s the widest match-up has every cell, and long names are cut short', (paper) => {
  const many = dbaArmy(
    'W'.repeat(300),
    '1xEl (Gen), 1x3Kn, 1x6Kn, 1xCv, 1xLH, 1xCm, 1xSCh, 1xSp, 1x4Pk, 1x3Bd, 1x3Wb, 1x4Ax',
  );
  const pages = matchUp(gameFor('dba3', { armies: [many, many] }), paper);
  for (const page of [...pages, ...matchUp(gameFor('dba3', { armies: [romans()] }), paper)]) expectTidy(page, paper);
  // The key has a sample cell.
  expect(textOf(...pages).match(/(?<= )(\d+%|–)(?= )/g)).toHaveLength(2 * (12 * 12 + 1));
});

test.each(RULESET_IDS)('every troop card of %s fits its card', (id) => {
  const cards = troopCards(gameFor(id, { on: DBM_RULES }));
  expect(textOf(...cards.map(({ inks }) => inks))).not.toContain('continued');
  expect(Math.max(...cards.map(({ height }) => height))).toBeLessThanOrEqual(CARD.height - 2 * CARD.padding);
  for (const paper of PAPERS)
    for (const page of cutCards(gameFor(id), cards, paper, 'Troop cards')) expectTidy(page, paper);
});

test('a troop card has its move, factors, what it kills and what kills it', () => {
  const cards = troopCards(gameFor('dba3', { armies: [romans(), normans()] })).map(({ inks }) => textOf(inks));
  expect(cards).toHaveLength(10);
  const knights = cards.find((card) => card.startsWith('Knights'));
  expect(knights).toContain('3Kn, 4Kn 3 BW good 1 BW bad/rough 3 v foot 4 v mounted');
  expect(knights).toContain('A plain win kills: Sp, Bd, Ax, Ps in good going; Bw, Art');
  expect(knights).toContain('If beaten: Destroyed by LH. Else recoils');
});

test('short tables share a card, and a long one is continued in order with no row lost', () => {
  const table = (title: string, count: number) => ({
    title,
    rows: Array.from({ length: count }, (_, at) => ({ cells: [`r${at}`] })),
  });
  const cards = tableCards([table('A', 1), table('B', 1), table('Long', 30)]).map(({ inks }) => textOf(inks));
  expect(cards[0]).toBe('A r0 B r0');
  expect(cards[2]).toMatch(/^Long, continued/);
  expect(cards.slice(1).join().match(/r\d+/g)).toEqual(table('', 30).rows.flatMap(({ cells }) => cells));
});

test.each([
  [
    'dba2',
    /Beaten on losing 4 elements or its general, if it has lost more than the enemy\..*camp in enemy hands counts as 2/,
  ],
  [
    'dba3',
    /Beaten on losing 4 elements, if it has lost more than the enemy\*\..*general’s element counts as 2.*lost camp counts as 1/,
  ],
] as const)('a command card for %s counts the general and the camp', (id, words) =>
  expect(textOf(commandCards(gameFor(id, { armies: [romans()] }))[0]!.inks)).toMatch(words),
);

test.each([
  ['condensed', 36],
  ['dba2', 72],
  ['dba3', (40 / 25.4) * 72],
] as const)('the ruler for %s is true, with no scale to choose first', (id, points) => {
  const ticks = ruler(gameFor(id), 'A4').filter((ink) => ink.kind === 'rect' && ink.height === 13);
  expect(ticks[1]!.x - ticks[0]!.x).toBeCloseTo(points);
});

test('the pack has every sheet in one PDF, and no secret orders', async () => {
  const { battle } = new Game(
    battleOf(
      empire(),
      horde(),
      DBM_RULES.filter((id) => id !== 'scouting'),
    ),
  ).act({
    type: 'orders',
    side: 1,
    orders: { 'b/0': { placement: 'table', ambush: 'Riders in the reeds' } },
  });
  const game = printedGame(battle.setup, { battle, ruleBook: EMPTY_RULE_BOOK });
  const print = async (...rest: [Parameters<typeof gameSheets>[2], 1]) =>
    (await pdfPages(await renderPdf(gameSheets(game, 'A4', ...rest)))).join(' ');
  const pack = await print(['pack'], 1);
  expect(pack).toMatch(/DBM play sheet.*Match-up.*Signed.*Centre\s+Empire.*Knights.*Ruler in paces/s);
  expect(pack).not.toContain('reeds');
  expect(pack).not.toMatch(/\b[ABCKV]\d{1,2}\b|\ufffd/);
  expect(await print(['battle'], 1)).toContain('reeds');
});

test('text in the PDF is as wide as it was measured to be', async () => {
  const text = String.fromCharCode(...Array.from({ length: 94 }, (_, at) => 33 + at)) + '‘’“”–·×½…é';
  const styles = { regular: {}, bold: { bold: true }, title: { font: 'Serif' } } as const;
  const content = Object.values(styles).map((style) => ({ text, fontSize: 5, noWrap: true, ...style }));
  const task = getDocument({ data: await renderPdf({ content }) });
  const { items } = await (await (await task.promise).getPage(1)).getTextContent();
  await task.destroy();
  const widths = items.flatMap((item) => ('str' in item && item.str ? item.width : []));
  (['regular', 'bold', 'title'] as const).forEach((face, at) =>
    expect(widths[at]! / widthOf(text, face, 5)).toBeCloseTo(1, 1),
  );
});

test('checking lists just the recalled and the blank, the player’s troops first, and keeps its order', () => {
  const troops = [baseOf('dbm', 'Pk')];
  const ids = (book = EMPTY_RULE_BOOK) =>
    checkList('dbm', book, troops).map(({ figures }) => figures.map(({ id }) => id));
  const [own, general, others] = ids();
  expect(own).toContain('dbm.factor.Pk.foot');
  expect(general).toContain('dbm.tactical.overlap');
  expect(others).toContain('dbm.factor.Cm.foot');
  expect(ids().flat()).not.toContain('dbm.factor.Bd.foot');
  expect(ids(withFigure(withFigure(EMPTY_RULE_BOOK, 'dbm.factor.Pk.foot', 3), 'dbm.factor.Bd.foot', 4))).toEqual(ids());
});

test('Big Battle’s figures can be checked with their edition’s', () =>
  expect(bookFigures('dba3', EMPTY_RULE_BOOK).map(({ id }) => id)).toContain('dba3.big.worse'));
