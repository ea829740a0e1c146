import { sum } from '../../base/arrays';
import { activePlayers, armiesOf, realmOf } from '../campaign';
import type { Campaign, Player } from '../campaign-schema';
import { crownsOf, makeFigure, pointsOf, shownAmount, unitOf } from '../treasury/ledger';
import type { Measure } from '../constants';
import { finalPrestige } from '../rules/prestige';

export interface Standing extends Record<Measure, number> {
  player: Player;
  /** Shared by realms that are level. */
  rank: number;
}

/** Treasuries and strengths are secret, so what the players are shown is never ranked by them. */
export const publicMeasure = ({ settings, places }: Campaign): Measure =>
  settings.measure === 'prestige' || places.length === 0 ? 'prestige' : 'places';

/** Prestige breaks ties. */
export function standings(campaign: Campaign, measure = campaign.settings.measure): Standing[] {
  const rows = activePlayers(campaign).map((player) => ({
    player,
    places: campaign.places.filter(({ owner }) => owner === player.id).length,
    crowns: crownsOf(campaign, player.id),
    strength: shownAmount(
      unitOf(campaign),
      'points',
      sum(armiesOf(campaign, player.id), ({ id }) => pointsOf(campaign, id)),
    ),
    prestige: finalPrestige(campaign, player),
  }));
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row): number => b[measure] - a[measure] || b.prestige - a.prestige;
  return rows
    .toSorted(compare)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => compare(other, row) < 0).length }));
}

/** The sole leader, once he has reached the target or the last turn is over. While there is a tie, play goes on. */
export function victorOf(campaign: Campaign): string | undefined {
  const { measure, target, lastTurn } = campaign.settings;
  const [first, second] = standings(campaign);
  if (!first || second?.rank === 1) return undefined;
  const over = (target > 0 && first[measure] >= target) || (lastTurn > 0 && campaign.turn >= lastTurn);
  return over ? first.player.id : undefined;
}

export function victoryLine(campaign: Campaign): string {
  const { measure, target, lastTurn } = campaign.settings;
  if (campaign.victor) return `The campaign has been won by ${realmOf(campaign, campaign.victor)}.`;
  const [first, most] = [
    `The first realm to have ${makeFigure(target)} ${measure} wins.`,
    `realm with the most ${measure}${lastTurn > 0 ? ` after turn ${lastTurn}` : ''} wins.`,
  ];
  const goal = target === 0 ? `The ${most}` : lastTurn === 0 ? first : `${first} If none does, the ${most}`;
  return measure === 'prestige' ? goal : `${goal} Prestige breaks ties.`;
}
