import { bySide, enemyOf, SIDES, type Country, type Pair, type SideId } from '../battle';
import type { WantedDie, LogLine } from '../events';
import { chiefOf, elementsOf, isStandIn, rolled, rollsOf, sideName, unrolled, type BattleState } from '../state';
import { sum } from '../../base/arrays';
import { FACES, makeRolls } from '../../base/dice';
import type { Troop } from '../../troops/troop';
import { gradeBonus } from './grades';
import { DBM_GAMES, diceTask, inForce, makeFactor, withModifiers, type Variant } from './variant';
import { isOn } from '../../army/house-rules';

export function scoutingValue({ type, grade }: Troop, country: Country = 'open'): number {
  if (type === 'LH') return country === 'open' ? 3 : 2;
  if (type === 'Ps') return grade === 'X' ? 0 : country === 'open' ? 2 : 3;
  return type === 'Cv' || type === 'Ax' ? 1 : 0;
}

export const scoutingBand = (larger: number, smaller: number): 'nothing' | 'choice' | 'ambush' =>
  larger <= 2 * smaller ? 'nothing' : larger < 5 * smaller ? 'choice' : 'ambush';

const springs = (better: number, worse: number): boolean => better >= 6 && worse <= 1;

/** In 36, given each C-in-C's grade as a bonus. */
export function ambushChances(better: number, worse: number): number {
  return sum(FACES.d6, (high) => FACES.d6.filter((low) => springs(high + better, low + worse)).length);
}

export interface Scouting {
  totals: Pair<number>;
  /** The side that chooses to attack or defend. */
  better?: SideId;
  /** The side that may not flank march, and risks the ambush. */
  outscouted?: SideId;
  chances: number;
  wanted: WantedDie[];
  ambushed: boolean;
}

const ambushDice = (state: BattleState): Pair<WantedDie> =>
  bySide((side) => ({
    turn: 0,
    purpose: 'ambush',
    subject: String(side),
    label: `${sideName(state, side)}: ambush die`,
  }));

/** A stand-in has no elements to count, so its player must give the total. */
export const isUncounted = (state: BattleState, side: SideId): boolean =>
  isStandIn(state, side) && state.declared[side].scouting === undefined;

export function scoutingResult(state: BattleState): Scouting | undefined {
  if (!inForce(state, scouting)) return undefined;
  const totals = bySide(
    (side) =>
      state.declared[side].scouting ??
      sum(elementsOf(state, side), ({ troop }) => scoutingValue(troop, state.setup.country)),
  );
  const better = totals[0] >= totals[1] ? 0 : 1;
  const worse = enemyOf(better);
  const band = SIDES.some((side) => isUncounted(state, side)) ? 'nothing' : scoutingBand(totals[better], totals[worse]);
  if (band !== 'ambush')
    return { totals, better: band === 'choice' ? better : undefined, chances: 0, wanted: [], ambushed: false };
  const wanted = ambushDice(state);
  const bonus = bySide((side) => gradeBonus(state, chiefOf(state, side)));
  const [high, low] = [rolled(state, wanted[better]), rolled(state, wanted[worse])];
  return {
    totals,
    better,
    outscouted: worse,
    chances: ambushChances(bonus[better], bonus[worse]),
    wanted: unrolled(state, wanted),
    ambushed: high !== undefined && low !== undefined && springs(high + bonus[better], low + bonus[worse]),
  };
}

function isAmbushed(state: BattleState, side: SideId): boolean {
  const result = scoutingResult(state);
  return result?.outscouted === side && result.ambushed;
}

function ambushLine(state: BattleState): LogLine {
  const throws = SIDES.flatMap((side) =>
    rollsOf(state, [ambushDice(state)[side]]).map((roll) => `${sideName(state, side)} ${makeRolls([roll])}`),
  );
  const missed = throws.length > 1 && !scoutingResult(state)?.ambushed;
  const grades = SIDES.map((side) => {
    const value = gradeBonus(state, chiefOf(state, side));
    const name = `${value > 0 ? 'Superior' : 'Inferior'} C-in-C`;
    return value !== 0 && `${sideName(state, side)}: ${makeFactor({ name, value })}`;
  });
  return withModifiers(
    { topic: 'ambush', text: `Ambush dice: ${throws.join(', ')}${missed ? ': no ambush' : ''}` },
    grades,
  );
}

const AMBUSHED = [
  'An ambushed army does not deploy. Each command enters at one point on its base edge, in a column one element wide.',
  'It heads for the enemy base edge at best speed, by the shortest way through good going or by road. Rivers do not block it.',
  'It may deploy from the bound after it sees the enemy; skirmishers may on entry. The rest follow later, in column, at the same point.',
];

export const scouting: Variant = {
  id: 'scouting',
  rule: 'V4',
  title: 'Scouting',
  summary: 'The army with far more light troops chooses to attack or defend, and may spring an ambush.',
  credit: 'Adapted from WRG 7th edition',
  topic: 'setup',
  games: DBM_GAMES,
  setup: (state) => [
    {
      step: 'scouting',
      toDo: SIDES.some((side) => isUncounted(state, side)) && 'A stand-in’s scouting value has not been given',
    },
    diceTask('scouting', scoutingResult(state)?.wanted ?? [], 'The ambush dice have not been rolled'),
  ],
  deployment: (state) =>
    SIDES.map((side) => isAmbushed(state, side) && `Ambushed: ${sideName(state, side)}. ${AMBUSHED.join(' ')}`),
  invasion: (state) => scoutingResult(state)?.better !== undefined && { by: 'scout', invader: state.chosenInvader },
  marches: { barsFlank: (state, side) => scoutingResult(state)?.outscouted === side, barsAmbush: isAmbushed },
  amend: ({ figures }) =>
    figures.map((figure) =>
      figure.key === 'setup.invasion' && figure.kind === 'words'
        ? { ...figure, value: `${figure.value} The scouting may settle it instead.`, from: scouting.title }
        : figure,
    ),
  logDie: (state, { purpose }) => purpose === 'ambush' && ambushLine(state),
  consequences: (state) => SIDES.map((side) => isAmbushed(state, side) && `Ambushed: ${sideName(state, side)}`),
  card: ({ game, rules, state }) => [
    ...(state?.bound
      ? []
      : [
          'Count 3 for each LH, 2 for each Ps but Ps(X), and 1 for each Cv or Ax. In rough or close country LH and Ps swap values.',
          // The auction settles that instead (V5).
          !isOn(rules, 'bidding') && 'Over 2 to 1: the better scout chooses to attack or defend.',
          `5 to 1 or more: ${game === 'DBM' ? 'the enemy may not flank march. Both' : 'both'} roll, adding their C-in-C’s grade. If the better scout has 6 or more and the enemy 1 or less, the enemy is ambushed.`,
        ]),
    ...(!state?.bound || scoutingResult(state)?.ambushed ? AMBUSHED : []),
  ],
  reminders: (state) => (isAmbushed(state, state.active) ? AMBUSHED : []),
};
