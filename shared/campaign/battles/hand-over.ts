import { bySide, enemyOf, type BattleSetup, type SideId } from '../../battle/battle';
import type { Outcome } from '../../battle/outcome';
import { startingState } from '../../battle/state';
import { scoutingResult } from '../../battle/variants/scouting';
import { listWords } from '../../base/words';
import { BOARD_NAMES, boardOf, briefing, diePerArmy, hasBattlefield, seniority } from './battlefield';
import { realmOf, sideArmies } from '../campaign';
import type { Campaign, PendingBattle } from '../campaign-schema';
import type { ExtraRound, Marks } from './aftermath-schema';
import { contingentsOf, fieldForce, type FieldedElement } from './fielding';
import type { Fate } from '../constants';
import { ARRIVAL } from '../rules/contingents';
import { figureOf } from '../rules/rule';
import { battleSeed } from '../seed';
import { campsCount, hasPursuit } from './marks';

/** "York with Kent", the senior first, as the battle screen goes on to say "invades". */
function singularName(campaign: Campaign, battle: PendingBattle, side: SideId): string {
  const [senior = '', ...partners] = seniority(campaign, battle, side).map((id) => realmOf(campaign, id));
  return partners.length > 0 ? `${senior} with ${listWords(partners)}` : senior;
}

/** All that the battle screen would otherwise ask for. */
export function battleSetup(campaign: Campaign, battle: PendingBattle, origin?: BattleSetup['origin']): BattleSetup {
  const { game, scale, settings } = campaign;
  const dba = game === 'DBA';
  const sides = bySide((side) => ({
    name: singularName(campaign, battle, side),
    forces: [
      ...seniority(campaign, battle, side).flatMap((player) =>
        sideArmies(campaign, battle, side).flatMap((army) =>
          army.owner === player ? [fieldForce(campaign, army)] : [],
        ),
      ),
      ...contingentsOf(campaign, battle, side).map(({ force }) => ({
        ...force,
        arrivesOn: figureOf(campaign, ARRIVAL),
      })),
    ],
  }));
  const { turn, subject } = battle.dice;
  const diced = hasBattlefield(campaign);
  const perArmy = diePerArmy(campaign, battle);
  const setup: BattleSetup = {
    game: dba ? 'DBA' : scale === 'condensed' ? 'condensed' : 'DBM',
    seed: battleSeed(campaign.seed, turn, subject),
    rules: settings.houseRules,
    sides,
    country: battle.country,
    board: diced ? BOARD_NAMES[boardOf(campaign, battle)] : undefined,
    remarks: diced
      ? briefing(campaign, battle).slice(1)
      : [`The country is ${battle.country}.`, ...briefing(campaign, battle)],
    field: {
      season: settings.seasons[settings.season] ?? '',
      pipDice: perArmy ? 'army' : 'side',
      singleCostsTwo: perArmy && settings.singleElementCostsTwo,
    },
    origin,
  };
  // Whoever marched in invades, unless a better scout has the choice (V4).
  return scoutingResult(startingState(setup))?.better === undefined ? { ...setup, invader: 0 } : setup;
}

function extraRoundOf(
  { winner, endedIn, extraRound: played }: Outcome,
  known: ExtraRound | undefined,
): ExtraRound | undefined {
  if (played) {
    if (played.firstWinner === null) return undefined;
    const choice = played.askedBy === played.firstWinner ? 'chosen' : 'granted';
    return { winner: played.firstWinner, inOwnTurn: known?.inOwnTurn ?? true, choice };
  }
  if (winner === null) return undefined;
  return {
    winner,
    inOwnTurn: endedIn === winner,
    choice: known?.winner === winner && known.choice === 'vetoed' ? 'vetoed' : 'none',
  };
}

/** The result and the losses as the battle screen has them. Where the survivors stand is still the players' to mark. */
export function withOutcome(
  campaign: Campaign,
  elements: readonly FieldedElement[],
  marks: Marks,
  outcome: Outcome,
): Marks {
  const dba = campaign.game === 'DBA';
  const ended = new Map(outcome.elements.map(({ id, fate }) => [id, fate]));
  const fates = elements.flatMap(({ id }): [string, Fate][] => {
    const [fate = 'survived', marked] = [ended.get(id), marks.fates[id]];
    // In DBA an element that leaves the board is eliminated.
    if (fate !== 'survived') return [[id, fate === 'fled' && !dba ? 'fled' : 'destroyed']];
    return marked === 'contact' || marked === 'near' ? [[id, marked]] : [];
  });
  const extraRound = hasPursuit(campaign) ? extraRoundOf(outcome, marks.extraRound) : undefined;
  const camps = outcome.elements.flatMap(({ baggage, fate, army }) =>
    baggage && fate !== 'survived' && army ? army : [],
  );
  return {
    ...marks,
    ...(campsCount(campaign) && { camps }),
    winner: outcome.winner,
    fates: Object.fromEntries(fates),
    extraRound,
  };
}

/** Drops marks for elements that are no longer fielded, as after an undo. */
export const withinField = (elements: readonly FieldedElement[], marks: Marks): Marks => ({
  ...marks,
  fates: Object.fromEntries(elements.flatMap(({ id }) => (marks.fates[id] ? [[id, marks.fates[id]]] : []))),
});

export const askerOf = ({ winner, choice }: ExtraRound): SideId => (choice === 'chosen' ? winner : enemyOf(winner));
