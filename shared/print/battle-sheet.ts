import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { clamp } from '../base/numbers';
import { battleName, SIDES, type Battle, type Element, type SideId } from '../battle/battle';
import { invasion, placementOf, PLACEMENT_NAMES } from '../battle/deployment';
import type { Ending } from '../battle/events';
import { makeField, type Measure } from '../battle/field';
import { makeGeneral } from '../battle/generals';
import { stateOf } from '../battle/reducer';
import { RECALLED_MARK } from '../battle/rulesets/figure';
import { rulesetOf } from '../battle/rulesets/in-force';
import { stacksOf } from '../battle/stacks';
import { standings, type CommandStanding, type Strength } from '../battle/standing';
import { commandsOf, ordersOf, sideName, sideOf, type BattleState } from '../battle/state';
import { deploymentNotes } from '../battle/steps';
import { sum, unique } from '../base/arrays';
import { isBaggage } from '../troops/element';
import { makeHalves } from '../troops/halves';
import { makeClass } from '../troops/troop';
import { goingOf, isDiced, kindOf, makeGoing } from '../battle/terrain';
import { makeRules, variantsInForce } from '../battle/variants/registry';
import { capitalise } from '../base/words';
import { measured } from './game';
import { makeBreak, makeDefeat, makeWorths } from './loss-text';
import { GREY, heading, page, printable, title, titleSize, type Paper } from './page';
import { RECALLED_KEY } from './sheet-frame';
import { headCell, namesAGeneral } from './sheet-parts';
import { bold, clipped, runWidth, serif } from './typeset/text';
import { boxes, lossBox, makeBox, PITCH } from './tick-boxes';

const GAP = 14;
/** In type sizes: the longest name and players that make two lines of a side's heading, with its role. */
const LONGEST_HEADING = 38;
const COMMAND_SIZE = 9.5;
const SCORE_WIDTHS = { figure: 66, signature: 120, padding: 10 };
/** With no more rows of troops than this on either side, the page has room for larger type. */
const FEW_ROWS = 12;
/** pdfmake drops an unbreakable block that is taller than the page. */
const MOST_KEPT_TOGETHER = { rows: 20, elements: 120 };

function track(state: BattleState, { lost, breakPoint }: Strength, text: string, width: number, more = ''): Content {
  const halves = lossBox(rulesetOf(state));
  return {
    stack: [
      { text: [{ text, bold: true }, ` ${`${more} ${makeBox(rulesetOf(state))}`.trim()}`] },
      boxes(breakPoint / halves, lost / halves, width, true),
    ],
    margin: [0, 2, 0, 2],
  };
}

const makeTroops = ({ name, general, standard, double }: Element): string =>
  [
    capitalise(name),
    general && !namesAGeneral(name) ? ' (general)' : '',
    standard ? ', with standard' : '',
    double?.rank === 'rear' ? ', rear' : '',
  ].join('');

function commandHead(state: BattleState, { command, equivalents }: CommandStanding, width: number): Content[] {
  const strength = `${makeHalves(equivalents)} ${rulesetOf(state).strength}`;
  const general = { text: makeGeneral(state, command), color: GREY };
  // The side's heading has already named its only command.
  if (commandsOf(state, sideOf(state, command)).length === 1)
    return [{ text: [`${strength}  `, general], marginTop: 4 }];
  const room = Math.max(width / 2, width - runWidth({ text: `  ${strength}  ${general.text}` }, COMMAND_SIZE));
  const name = { text: clipped(bold(command.name), room, COMMAND_SIZE).text, bold: true, fontSize: COMMAND_SIZE };
  return [{ text: [name, `  ${strength}  `, general], marginTop: 4 }];
}

function commandBlock(state: BattleState, standing: CommandStanding, width: number): Content {
  const { command, equivalents, breakPoint } = standing;
  const ruleset = rulesetOf(state);
  const inEE = ruleset.strength === 'EE';
  const boxWidth = Math.max(8, Math.floor(width / 3 / PITCH)) * PITCH + 2;
  const rows = stacksOf(command, true).map(({ first, elements }): TableCell[] => [
    makeTroops(first),
    { text: first.troop.drill ? makeClass(first.troop) : first.code, noWrap: true },
    { text: isBaggage(first) || !inEE ? '' : makeHalves(first.equivalents), alignment: 'right' },
    boxes(elements.length, elements.filter(({ id }) => id in state.losses).length, boxWidth),
  ]);
  return {
    unbreakable:
      rows.length <= MOST_KEPT_TOGETHER.rows &&
      equivalents / 2 + command.elements.length <= MOST_KEPT_TOGETHER.elements,
    stack: [
      ...commandHead(state, standing, width),
      {
        layout: 'ruled',
        lineHeight: 0.88,
        table: {
          headerRows: 1,
          widths: ['*', 'auto', 16, boxWidth],
          body: [
            [headCell('Troops'), headCell('Class'), headCell(inEE ? 'EE' : '', 'right'), headCell('Lost')],
            ...rows,
          ],
        },
      },
      ruleset.commands ? track(state, standing, makeBreak(ruleset, breakPoint), width) : '',
    ],
  };
}

function sideHeading(state: BattleState, side: SideId): Content {
  const { invader } = invasion(state);
  // A campaign's side is named for its realms, which are also its players.
  const named = sideName(state, side).split(/ with |, | and /);
  const players = state.sides[side].forces.flatMap(({ player }) => (player && !named.includes(player) ? player : []));
  const role = invader !== undefined && (invader === side ? 'invader' : 'defender');
  const [name = '', ...others] = unique([sideName(state, side), ...players]);
  const who = clipped(serif(others.join(' · ')), LONGEST_HEADING / 2, 1);
  const army = clipped(serif(name), LONGEST_HEADING - runWidth(who, 1), 1);
  return heading([army.text, who.text, role].filter(Boolean).join(' · '));
}

function sideBlock(state: BattleState, side: SideId, width: number, most: number): Content[] {
  const standing = standings(state)[side];
  const across = clamp(standing.commands.length, 1, most);
  const each = (width - GAP * (across - 1)) / across;
  const blocks = standing.commands.map((command) => commandBlock(state, command, each));
  const ruleset = rulesetOf(state);
  return [
    track(state, standing, makeDefeat(ruleset, standing.breakPoint), width, makeWorths(ruleset)),
    ...Array.from({ length: Math.ceil(blocks.length / across) }, (_, row): Content => ({
      columnGap: GAP,
      columns: blocks.slice(across * row, across * (row + 1)).map((block) => ({ width: each, stack: [block] })),
    })),
    ...variantsInForce(state)
      .flatMap(({ sheetNotes }) => sheetNotes?.(state, side) ?? [])
      .map((note): Content => ({
        text: [{ text: `${note.title}. `, bold: true }, note.text],
        marginTop: 2,
      })),
  ];
}

/** The sides next to each other. Their names head a table, so that pdfmake repeats them on every page. */
function sidesTable(state: BattleState, sides: readonly SideId[], width: number): Content {
  const each = (width - GAP * (sides.length - 1)) / sides.length;
  const row = (cell: (side: SideId) => Content): TableCell[] =>
    sides.map((side) => ({ stack: [cell(side)], marginRight: GAP }));
  const body = [
    row((side) => sideHeading(state, side)),
    row((side) => sideBlock(state, side, each, sides.length > 1 ? 1 : 2)),
  ];
  return { layout: 'bare', table: { headerRows: 1, widths: sides.map(() => each + GAP), body } };
}

function secretBlock(state: BattleState, side: SideId): Content[] {
  const lines = commandsOf(state, side).flatMap((command) => {
    const placement = placementOf(state, command);
    const { ambush } = ordersOf(state, command);
    return placement !== 'table'
      ? `${command.name}: ${PLACEMENT_NAMES[placement]}`
      : ambush.trim()
        ? `${command.name}, in ambush: ${ambush}`
        : [];
  });
  return lines.length > 0 ? [heading('Secret orders: keep this sheet from your opponent'), ...lines] : [];
}

function terrainBlock(state: BattleState): Content[] {
  const body = state.pieces.map((piece): TableCell[] => {
    const going = goingOf(state, piece);
    return [
      { text: [piece.name, { text: `  ${kindOf(piece)}`, color: GREY }] },
      going ? makeGoing(going) : isDiced(state, piece) ? 'Roll when it is first entered:' : '',
    ];
  });
  return body.length > 0 ? [heading('Terrain'), { layout: 'ruled', table: { widths: [150, '*'], body } }] : [];
}

function scoreBox(state: BattleState, width: number, size: number): Content {
  type Column = [name: string, valueOf: (ending: Ending, side: SideId) => number | string | undefined];
  const { strength, scored } = rulesetOf(state);
  const columns: Column[] = [
    [`${capitalise(strength)} lost`, ({ lost }, side) => makeHalves(lost[side])],
    scored
      ? ['Score out of 10', ({ score }, side) => score?.[side]]
      : ['Result', ({ winner }, side) => (winner === null ? 'Drew' : winner === side ? 'Won' : 'Lost')],
    ...variantsInForce(state)
      .flatMap(({ scoreColumn }) => scoreColumn ?? [])
      .map(({ name, of }): Column => [name, (ending, side) => of(ending)[side]]),
  ];
  const { figure, signature, padding } = SCORE_WIDTHS;
  const room = width - columns.length * (figure + padding) - signature - 2 * padding;
  const body = [
    [headCell('Side'), ...columns.map(([name]) => headCell(name, 'center')), headCell('Signed')],
    ...SIDES.map((side): TableCell[] => [
      clipped({ text: sideName(state, side) }, room, size).text,
      ...columns.map(([, valueOf]): TableCell => ({
        text: state.ending ? String(valueOf(state.ending, side)) : ' ',
        alignment: 'center',
      })),
      ' ',
    ]),
  ];
  const table = { widths: ['*', ...columns.map(() => figure), signature], heights: [0, 15, 15], body };
  return { unbreakable: true, stack: [heading('Score'), { layout: 'form', table }] };
}

function marksNote(state: BattleState): Content[] {
  const ruleset = rulesetOf(state);
  const marked = (makeDefeat(ruleset, 0) + makeWorths(ruleset)).includes(RECALLED_MARK);
  return marked ? [{ text: `${RECALLED_MARK}${RECALLED_KEY}`, fontSize: 8, color: GREY, marginTop: 4 }] : [];
}

/** Secret orders print only on a sheet for their owner alone. */
export function battleSheet(battle: Battle, paper: Paper, owner?: SideId, measure?: Measure): TDocumentDefinitions {
  const state = measured(stateOf(battle), measure);
  const { width } = printable(paper);
  const rows = SIDES.map((side) => sum(commandsOf(state, side), (command) => stacksOf(command, true).length));
  const about = [rulesetOf(state).name, makeRules(state), ...makeField(state)];
  const size = Math.max(...rows) <= FEW_ROWS && !rulesetOf(state).commands ? 10 : 8;
  const name = battleName(battle);
  return page(
    name,
    paper,
    [
      // Names are cut short, so that long ones do not push the score off the page.
      { ...title(name), text: clipped(serif(name), width, titleSize(name)).text },
      { text: ['Battle sheet', ...about].join(' · '), color: GREY, marginBottom: 2 },
      ...deploymentNotes(state),
      sidesTable(state, owner === undefined ? SIDES : [owner], width),
      ...(owner === undefined ? [] : secretBlock(state, owner)),
      ...terrainBlock(state),
      scoreBox(state, width, size),
      ...marksNote(state),
    ],
    size,
  );
}
