import { randomFor } from '../../base/dice';
import type { Result } from '../../base/result';
import { bySide, enemyOf, SIDES, type Pair } from '../../battle/battle';
import type { RuleBook } from '../../battle/rule-book';
import { withOwnFigures } from '../../battle/rulesets/in-force';
import { byId, theBattle } from '../campaign';
import type { Campaign, PendingBattle } from '../campaign-schema';
import { missing, type CampaignDraft } from '../draft';
import type { EventOf } from '../event-schema';
import type { Step } from '../history-schema';
import { isOlderDicedResult } from '../reports/older-news';
import { settleBattle } from './aftermath';
import type { Marks } from './aftermath-schema';
import { battleSetup } from './hand-over';
import { hasPursuit, NO_MARKS } from './marks';
import { fightQuickly, quickBattle, type QuickBattle, type QuickResult } from './quick-battle';

export const TRIALS = 2000;
/** Large armies get smaller batches, so that a batch takes no longer. */
const ELEMENTS_IN_A_BATCH = 2400;

const drawnUp = (campaign: Campaign, battle: PendingBattle, ruleBook: RuleBook | undefined): QuickBattle =>
  quickBattle(withOwnFigures(battleSetup(campaign, battle), ruleBook), ruleBook);

export interface Chances {
  trials: number;
  /** By side, each from 0 to 1. What is left over is the chance that nobody wins. */
  wins: Pair<number>;
  /** The elements that each side loses, on average. */
  losses: Pair<number>;
}

/** Gives the chances so far after each batch. The trials owe nothing to the seed, so they tell nothing of the real dice. */
export function* trialsOf(campaign: Campaign, battle: PendingBattle, ruleBook?: RuleBook): Generator<Chances, void> {
  const armies = drawnUp(campaign, battle, ruleBook);
  const batch = Math.ceil(ELEMENTS_IN_A_BATCH / armies.sides.flat().length);
  const random = randomFor({ seed: '', turn: battle.turn, purpose: 'trials', subject: battle.name });
  const [wins, losses]: Pair<Pair<number>> = [bySide(() => 0), bySide(() => 0)];
  for (let trials = 1; trials <= TRIALS; trials++) {
    const { winner, lost } = fightQuickly(armies, random);
    if (winner !== null) wins[winner]++;
    for (const side of SIDES) losses[side] += lost[side].length;
    if (trials % batch === 0 || trials === TRIALS)
      yield { trials, wins: bySide((side) => wins[side] / trials), losses: bySide((side) => losses[side] / trials) };
  }
}

/** For K5, a pair that ended locked is in contact, and one that was parted leaves the loser within the winner's move. */
function marksOf(campaign: Campaign, { winner, lost, facing }: QuickResult): Marks {
  const fates: Marks['fates'] = Object.fromEntries(lost.flat().map(({ id }) => [id, 'destroyed']));
  const reach: Marks['reach'] = {};
  if (winner !== null && hasPursuit(campaign))
    for (const { pair, locked } of facing) {
      const [victor, beaten] = [pair[winner].id, pair[enemyOf(winner)].id];
      if (fates[victor] || fates[beaten]) continue;
      fates[victor] = locked ? 'contact' : 'near';
      if (locked) fates[beaten] = 'contact';
      else reach[victor] = [beaten];
    }
  return { ...NO_MARKS, winner, fates, reach };
}

/** K15: dices a battle, and posts its aftermath. It is keyed like the battle's other dice, so waiting finds no better. */
export function diceBattle(draft: CampaignDraft, { battle: id, ruleBook }: EventOf<'diceBattle'>): Result<string> {
  const { campaign } = draft;
  const battle = byId(campaign.battles, id);
  if (!battle) return missing('battle');
  const random = randomFor({ seed: campaign.seed, purpose: 'quick', ...battle.dice });
  const marks = marksOf(campaign, fightQuickly(drawnUp(campaign, battle, ruleBook), random));
  const settled = settleBattle(draft, { battle: id, marks }, true);
  if (ruleBook) draft.disclose(`diced ${theBattle(battle)} with figures from their own rule book.`);
  return settled;
}

/** The turn at whose end a battle will be diced if it has not been fought. */
export const dicingTurn = ({ settings }: Campaign, { turn }: PendingBattle): number | undefined =>
  settings.diceAfter ? turn + settings.diceAfter : undefined;

/** Dices each battle that is due, and any that follow from it and are due as well. */
export function diceEvery(
  draft: CampaignDraft,
  ruleBook: RuleBook | undefined,
  isDue: (battle: PendingBattle) => boolean,
): void {
  const tried = new Set<string>();
  const next = (): PendingBattle | undefined => draft.campaign.battles.find((one) => !tried.has(one.id) && isDue(one));
  for (let battle = next(); battle; battle = next()) {
    tried.add(battle.id);
    diceBattle(draft, { battle: battle.id, ruleBook });
  }
}

export const isOverdue = (campaign: Campaign, battle: PendingBattle): boolean =>
  (dicingTurn(campaign, battle) ?? Infinity) <= campaign.turn;

/** The gazette's line for each battle that a step diced. */
export const dicedIn = ({ event, news }: Step): string[] =>
  event.type === 'diceBattle' || event.type === 'endTurn'
    ? news.filter((told) => (told.kind ? told.battle?.diced : isOlderDicedResult(told))).map(({ text }) => text)
    : [];
