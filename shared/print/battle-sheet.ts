import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { battleName, GAME_NAMES, isBaggage, SIDES, type Battle, type SideId } from '../battle/battle';
import { invasion, ordersOf, placementOf, PLACEMENT_NAMES } from '../battle/deployment';
import { makeField } from '../battle/field';
import { makeGeneral } from '../battle/generals';
import { stateOf } from '../battle/reducer';
import { stacksOf } from '../battle/stacks';
import { lossBox, score, standings, type CommandStanding, type Strength } from '../battle/standing';
import { commandsOf, sideName, type BattleState } from '../battle/state';
import { deploymentNotes } from '../battle/steps';
import { unique } from '../collections';
import { makeHalves } from '../troops/halves';
import { makeClass } from '../troops/troop';
import { prestige, prestigeOf } from '../variants/prestige';
import { makeRules } from '../variants/registry';
import { makeEffect, standardsOn } from '../variants/standards';
import { goingOf, isDiced, PIECE_NAMES } from '../variants/variable-terrain';
import { inForce } from '../variants/variant';
import { capitalise } from '../words';
import { GREY, heading, page, printable, title, type Paper } from './page';
import { headCell } from './sheet-parts';
import { boxes, PITCH } from './tick-boxes';

const GAP = 14;
/** pdfmake drops an unbreakable block that is taller than the page. */
const MOST_KEPT_TOGETHER = { rows: 20, elements: 120 };

function track({ game }: BattleState, { lost, breakPoint }: Strength, text: string, width: number): Content {
  const { halves, name } = lossBox(game);
  return {
    stack: [
      { text: [{ text, bold: true }, ` A box is ${name}.`], fontSize: 7.5 },
      boxes(breakPoint / halves, lost / halves, width, true),
    ],
    margin: [0, 2, 0, 2],
  };
}

function commandBlock(state: BattleState, standing: CommandStanding, width: number): Content {
  const { command, equivalents, breakPoint } = standing;
  const boxWidth = 8 * PITCH + 2;
  const rows = stacksOf(command, true).map(({ first, elements }): TableCell[] => [
    `${first.name}${first.general && command.unlisted === 0 ? ' (general)' : ''}${first.standard ? ', with standard' : ''}${first.double?.rank === 'rear' ? ', rear' : ''}`,
    { text: first.troop.drill ? makeClass(first.troop) : first.code, noWrap: true },
    { text: isBaggage(first) || state.game === 'DBA' ? '' : makeHalves(first.equivalents), alignment: 'right' },
    boxes(elements.length, elements.filter(({ id }) => id in state.losses).length, boxWidth),
  ]);
  return {
    unbreakable:
      rows.length <= MOST_KEPT_TOGETHER.rows &&
      equivalents / 2 + command.elements.length <= MOST_KEPT_TOGETHER.elements,
    stack: [
      {
        text: [
          { text: command.name, bold: true, fontSize: 9.5 },
          `  ${makeHalves(equivalents)} ${state.game === 'DBA' ? 'elements' : 'EE'}`,
        ],
        marginTop: 4,
      },
      { text: makeGeneral(state, command), color: GREY },
      {
        layout: 'ruled',
        table: {
          headerRows: 1,
          widths: ['*', 'auto', 12, boxWidth],
          body: [
            [
              headCell('Troops'),
              headCell('Class'),
              headCell(state.game === 'DBA' ? '' : 'EE', 'right'),
              headCell('Lost'),
            ],
            ...rows,
          ],
        },
      },
      state.game === 'DBM' ? track(state, standing, `Demoralised at ${makeHalves(breakPoint)} EE.`, width) : '',
    ],
  };
}

function sideBlock(state: BattleState, side: SideId, width: number, across: number): Content[] {
  const standing = standings(state)[side];
  const each = (width - GAP * (across - 1)) / across;
  const blocks = standing.commands.map((command) => commandBlock(state, command, each));
  const { invader } = invasion(state);
  const players = unique(state.sides[side].forces.map(({ player }) => player));
  const limit = makeHalves(standing.breakPoint);
  const defeat = {
    DBM: `Defeated at ${limit} EE, with all of a demoralised command.`,
    condensed: `Beaten at ${limit} EE, if more than the enemy.`,
    DBA: `Beaten at ${limit} elements or the general, if more than the enemy.`,
  }[state.game];
  return [
    heading(
      [sideName(state, side), ...players, invader !== undefined && (invader === side ? 'invader' : 'defender')]
        .filter(Boolean)
        .join(' · '),
    ),
    track(state, standing, defeat, width),
    ...Array.from({ length: Math.ceil(blocks.length / across) }, (_, row): Content => ({
      columnGap: GAP,
      columns: blocks.slice(across * row, across * (row + 1)).map((block) => ({ width: each, stack: [block] })),
    })),
    ...standardsOn(state, side).map((standard): Content => ({
      text: [{ text: `${standard.name}. `, bold: true }, makeEffect(state, standard)],
      marginTop: 2,
    })),
  ];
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
      piece.name,
      PIECE_NAMES[piece.kind],
      going
        ? `${capitalise(going.name)}. ${going.effect.replaceAll('−', '–')}`
        : isDiced(state, piece)
          ? 'Dice when first entered:'
          : '',
    ];
  });
  return body.length > 0 ? [heading('Terrain'), { layout: 'ruled', table: { widths: [130, 60, '*'], body } }] : [];
}

function scoreBox(state: BattleState): Content {
  const columns: [string, readonly (number | string)[]][] = [
    [state.game === 'DBA' ? 'Elements lost' : 'EE lost', standings(state).map(({ lost }) => makeHalves(lost))],
    state.game === 'DBM'
      ? ['Score out of 10', score(state)]
      : [
          'Result',
          SIDES.map((side) =>
            state.ending?.winner === null ? 'Drew' : state.ending?.winner === side ? 'Won' : 'Lost',
          ),
        ],
  ];
  if (inForce(state, prestige)) columns.push(['Prestige', prestigeOf(state)]);
  const body = [
    [headCell('Side'), ...columns.map(([name]) => headCell(name, 'center')), headCell('Signed')],
    ...SIDES.map((side): TableCell[] => [
      sideName(state, side),
      ...columns.map(([, values]): TableCell => ({
        text: state.ending ? String(values[side]) : ' ',
        alignment: 'center',
      })),
      ' ',
    ]),
  ];
  const table = { widths: ['*', ...columns.map(() => 66), 120], heights: [0, 15, 15], body };
  return { unbreakable: true, stack: [heading('Score'), { table }] };
}

/** Secret orders print only on a sheet for their owner alone. */
export function battleSheet(battle: Battle, paper: Paper, owner?: SideId): TDocumentDefinitions {
  const state = stateOf(battle);
  const { width } = printable(paper);
  const half = (width - GAP) / 2;
  const about = [GAME_NAMES[state.game], makeRules(state), ...makeField(state)];
  return page(
    battleName(battle),
    paper,
    [
      title(battleName(battle)),
      { text: about.join(' · '), color: GREY, marginBottom: 2 },
      ...deploymentNotes(state),
      owner === undefined
        ? { columnGap: GAP, columns: SIDES.map((side) => ({ width: half, stack: sideBlock(state, side, half, 1) })) }
        : [...sideBlock(state, owner, width, 2), ...secretBlock(state, owner)],
      ...terrainBlock(state),
      scoreBox(state),
    ],
    8,
  );
}
