import { groupBy } from '../base/arrays';
import { generalOf, SIDES, type Command, type SideId } from '../battle/battle';
import { makeGeneral } from '../battle/generals';
import { figuresOn } from '../battle/rulesets/ruleset';
import { standings, type CommandStanding } from '../battle/standing';
import { commandsOf, sideName, type BattleState } from '../battle/state';
import { variantsInForce } from '../battle/variants/registry';
import { linesOf } from '../battle/variants/variant';
import { isBaggage } from '../troops/element';
import { makeHalves } from '../troops/halves';
import { makeClass } from '../troops/troop';
import { CARD_WIDTH, setCards, type Card } from './card-sheet';
import { figureRows } from './figure-text';
import type { PrintedGame } from './game';
import { makeBreak, makeDefeat } from './loss-text';
import { withLead } from './play/house-rule-rows';
import { lossBox, lossTrack, makeBox } from './tick-boxes';
import type { Box } from './typeset/box';
import { setHeading, setRow, type Row } from './typeset/table';
import { bold, clipped, grey, serif, SMALL } from './typeset/text';

/** More would crowd the card, and the battle sheet has them all. */
const MOST_BOXES = 42;
/** What a loss counts as in DBA, and what losing a general does in DBM. */
const LOSS_KEYS = { DBA: /^loss\.|^big\.camp$/, DBM: /^victory\.test$/ };

function makeTroops({ elements }: Command): string {
  const classes = groupBy(
    elements.filter((element) => !isBaggage(element)),
    ({ troop, code }) => (troop.drill ? makeClass(troop) : `×\u00a0${code}`),
  );
  return [...classes].map(([name, group]) => `${group.length}\u00a0${name}`).join(', ');
}

function commandCard(game: PrintedGame, state: BattleState, side: SideId, standing: CommandStanding): Card {
  const { ruleset } = game;
  const { command, equivalents } = standing;
  const { breakPoint } = ruleset.commands ? standing : standings(state)[side];
  const boxes = breakPoint / lossBox(ruleset);
  const listed = command.unlisted === 0;
  const several = commandsOf(state, side).length > 1;
  const title = clipped(
    serif(several ? command.name : sideName(state, side)),
    2 * CARD_WIDTH - 40,
    SMALL.size + 4,
  ).text;
  const army = several && clipped(bold(sideName(state, side)), CARD_WIDTH, SMALL.size + 2);
  const limit = (ruleset.commands ? makeBreak : makeDefeat)(ruleset, breakPoint);
  const general = [listed && (generalOf(command)?.code ?? 'none'), makeGeneral(state, command)].filter(Boolean);
  const house = linesOf(variantsInForce(state).flatMap((variant) => variant.commandCard?.(state, command) ?? []));
  const lines = linesOf([
    general.length > 0 && `General: ${general.join(' · ')}`,
    listed && `Troops: ${makeTroops(command)}`,
  ]);
  const strength = `${makeHalves(equivalents)} ${ruleset.strength}. `;
  const above: Row[] = [
    ...(army ? [{ cells: [army] }] : []),
    ...lines.map((line) => ({ cells: [withLead(line)] })),
    { cells: [[strength, bold(limit), boxes <= MOST_BOXES && grey(` ${makeBox(ruleset)}`)]] },
  ];
  const below: Row[] = [
    ...figureRows(
      { ...game, troops: listed ? command.elements : undefined },
      figuresOn(ruleset, 'victory').filter(({ key }) => LOSS_KEYS[ruleset.book].test(key)),
    ),
    ...house.map((line) => ({ cells: [withLead(line)], barred: true })),
  ];
  const set: Card['set'] = (type) => [
    setHeading({ title }, CARD_WIDTH, type),
    ...above.map((row) => setRow(row, CARD_WIDTH, type)),
    ...(boxes <= MOST_BOXES ? [lossTrack(boxes, CARD_WIDTH)] : []),
    ...below.map((row) => setRow(row, CARD_WIDTH, type)),
  ];
  // A second face must say whose it is too.
  return { title: army ? `${title} (${clipped(army, CARD_WIDTH / 2, SMALL.size).text})` : title, set };
}

/** One for each command. They lie on the table, so they hold no secret orders. */
export function commandCards(game: PrintedGame): Box[] {
  const { state } = game;
  if (!state) return [];
  return setCards(
    SIDES.flatMap((side) =>
      standings(state)[side].commands.map((standing) => commandCard(game, state, side, standing)),
    ),
  );
}
