import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { battleName, type SideId } from '../battle/battle';
import type { GameSheet } from './choices';
import { battleSheet } from './battle-sheet';
import { cutCards, tableCards } from './card-sheet';
import { commandCards } from './command-cards';
import type { PrintedGame } from './game';
import { matchUp, matchUpSides } from './match-up';
import { page, type Paper } from './page';
import { playSheet } from './play-sheet';
import { TABLE_TOPICS, tablesOf } from './play/tables';
import { ruler, rulerStrips, rulerTitle } from './ruler';
import { sheetRoom } from './sheet-frame';
import { troopCards } from './troop-cards';
import { heightOf, space, stacked, type Box, type Ink } from './typeset/box';
import { inkedPage } from './typeset/pages';
import { setHeading } from './typeset/table';
import { SMALL } from './typeset/text';

export const GAME_SHEET_NAMES: Record<GameSheet, string> = {
  pack: 'Game pack',
  play: 'Play sheet',
  'match-up': 'Match-up',
  troops: 'Troop cards',
  commands: 'Command cards',
  cards: 'Reference cards, to cut',
  battle: 'Battle sheet',
  ruler: 'Ruler',
};

/** Whether the game has the armies that the sheet needs. */
export const canPrint = ({ battle, sides }: PrintedGame, sheet: GameSheet): boolean =>
  sheet === 'match-up' ? sides.some(Boolean) : battle !== undefined || (sheet !== 'battle' && sheet !== 'commands');

/** The play sheet's tables, for those who like them in the hand. The troop cards have the factors and outcomes. */
const referenceCards = (game: PrintedGame): Box[] => [
  ...tableCards(tablesOf(game)(...TABLE_TOPICS.filter((topic) => topic !== 'outcomes'))),
  ...troopCards(game),
];

/**
 * To save a sheet, the pack's ruler goes at the foot of the match-up if there is room. A game with commands has a long
 * battle sheet, which may be printed on the back and must not be cut.
 */
function matchUpAndRuler(game: PrintedGame, paper: Paper): [matchUp: Ink[][], ruler: Ink[][]] {
  const { width, height } = sheetRoom(paper);
  const sides = canPrint(game, 'match-up') ? matchUpSides(game, paper) : [];
  const foot = [space(12), setHeading({ title: rulerTitle(game) }, width, SMALL), space(3), rulerStrips(game, paper)];
  const spare = height - heightOf([...sides, ...foot]);
  return sides.length === 1 && spare >= 0 && !game.ruleset.commands
    ? [matchUp(game, paper, [stacked([...sides, space(spare), ...foot])]), []]
    : [matchUp(game, paper, sides), [ruler(game, paper)]];
}

function pagesOf(game: PrintedGame, paper: Paper, sheet: GameSheet, owner?: SideId): Content[] {
  const { battle, sides } = game;
  const inked = (pages: Ink[][]): Content[] => pages.map((inks) => inkedPage(inks, paper));
  const cards = (faces: Box[], title = GAME_SHEET_NAMES[sheet]): Content[] =>
    inked(cutCards(game, faces, paper, title));
  const alone = battle?.setup.sides[1].forces.length === 0;
  switch (sheet) {
    case 'play':
      return inked(playSheet(game, paper));
    case 'match-up':
      return canPrint(game, sheet) ? inked(matchUp(game, paper)) : [];
    case 'troops':
      return cards(troopCards(game));
    case 'commands':
      return cards(commandCards(game));
    case 'cards':
      return cards(referenceCards(game));
    case 'ruler':
      return inked([ruler(game, paper)]);
    case 'battle': {
      if (!battle) return [];
      const { content, defaultStyle } = battleSheet(battle, paper, alone ? 0 : owner, game.measure);
      return [{ section: { stack: [content], style: defaultStyle } }];
    }
    case 'pack': {
      const [matchUpPages, rulerPages] = matchUpAndRuler(game, paper);
      // Both players see the pack, so its battle sheet has no owner.
      return [
        ...pagesOf(game, paper, 'play'),
        ...inked(matchUpPages),
        ...pagesOf(game, paper, 'battle'),
        ...cards([...commandCards(game), ...(sides.some(Boolean) ? troopCards(game) : [])], 'Command and troop cards'),
        ...inked(rulerPages),
      ];
    }
  }
}

/** "Game pack - Rome v Carthage". */
export const sheetName = ({ battle, ruleset }: PrintedGame, name: string): string =>
  `${name} - ${battle ? battleName(battle) : ruleset.name}`;

/** The sheets as one PDF. With an `owner`, a battle sheet is that side's alone and has its secret orders. */
export function gameSheets(
  game: PrintedGame,
  paper: Paper,
  sheets: readonly [GameSheet, ...GameSheet[]],
  owner?: SideId,
): TDocumentDefinitions {
  const content = sheets.flatMap((sheet) => pagesOf(game, paper, sheet, owner));
  const side = owner === undefined || sheets[0] !== 'battle' ? undefined : game.battle?.setup.sides[owner];
  return page(sheetName(game, side ? `Private sheet, ${side.name}` : GAME_SHEET_NAMES[sheets[0]]), paper, content, 8);
}
