import { enemyOf, SIDES, type SideId } from '../../battle/battle';
import { sum } from '../../base/arrays';
import type { Die } from '../../base/dice';
import { POINTS_PER_ELEMENT } from '../../lists/model/dba-list';
import { fail, ok, type Result } from '../../base/result';
import { plural } from '../../base/words';
import { isBaggage } from '../../troops/element';
import { removeIfSpent } from '../realms/losses';
import { seniority } from './battlefield';
import { byId, sideArmies, theBattle } from '../campaign';
import type { Campaign, PendingBattle } from '../campaign-schema';
import { missing, type CampaignDraft } from '../draft';
import type { Topic } from '../history-schema';
import { isFought } from './extra-round';
import { armiesEngaged, fieldBattle, makeFielded, type FieldedElement } from './fielding';
import { pointsOf } from '../treasury/ledger';
import type { EntryKind } from '../constants';
import { CAUGHT_MULTIPLIER, endingsOf, type Ending } from './marks';
import type { Marks } from './aftermath-schema';
import { meet, sideName, sideRealms } from '../map/meeting';
import { settleRosters } from './roster-losses';
import type { EventOf } from '../event-schema';
import { occupy } from '../map/sieges';
import { blowsTo, reserveTheLost, scatter } from '../rules/elements';
import { elementsLost, prestigeWon } from '../rules/prestige';
import { fallBack } from '../rules/retreat';
import { inForce } from '../rules/switches';

/** K5. Dice are keyed by the army and the count of its rolls, so marking or pairing otherwise finds no better ones. */
function settlePoints(draft: CampaignDraft, battle: PendingBattle, elements: FieldedElement[], marks: Marks): void {
  const { campaign } = draft;
  const endings = endingsOf(campaign, elements, marks);
  const ended = (ending: Ending): FieldedElement[] => elements.filter(({ id }) => endings.get(id) === ending);
  const { turn } = battle.dice;
  const rolled = new Map<string, number>();
  const roll = (die: Die, kind: EntryKind, element: FieldedElement, label: string): number => {
    const { id, battles } = element.army;
    const count = (rolled.get(kind + id) ?? 0) + 1;
    rolled.set(kind + id, count);
    return draft.roll(die, kind, `${id}.${battles}.${count}`, `${makeFielded(element)} ${label}`, turn);
  };
  const lose = (element: FieldedElement, kind: EntryKind, points: number): void => {
    const from = element.army.id;
    const amount = Math.min(points, pointsOf(campaign, from));
    draft.post({
      book: 'points',
      kind,
      from,
      to: 'field',
      amount,
      reason: `${battle.name}: ${makeFielded(element)} ${kind}`,
    });
  };
  for (const army of SIDES.flatMap((side) => armiesEngaged(campaign, battle, side)))
    reserveTheLost(draft, army, ended('lost'));
  for (const element of ended('lost')) lose(element, 'destroyed', POINTS_PER_ELEMENT);
  for (const element of ended('caught'))
    lose(element, 'caught', roll('d10', 'caught', element, 'is caught') * CAUGHT_MULTIPLIER);
  for (const element of ended('pursued'))
    lose(element, 'pursued', roll('average', 'pursued', element, 'is pursued') * campaign.settings.pursuitMultiplier);
  for (const element of ended('free')) {
    const amount = roll('d10', 'plunder', element, 'plunders');
    const reason = `${battle.name}: ransom and plunder by ${makeFielded(element)}`;
    draft.post({ book: 'crowns', kind: 'plunder', from: 'field', to: element.army.owner, amount, reason });
  }
}

/** C12: what a side's losses are worth to the enemy. */
const prestigeLost = (elements: FieldedElement[], { fates }: Marks, side: SideId): number =>
  sum(
    elements.filter((element) => element.side === side),
    (element) => {
      if (fates[element.id] !== 'destroyed') return Number(fates[element.id] === 'fled' && !isBaggage(element));
      return isBaggage(element) ? 2 : element.general ? 3 : 1;
    },
  );

function honour(draft: CampaignDraft, battle: PendingBattle, elements: FieldedElement[], marks: Marks): void {
  const { campaign } = draft;
  const { prestigeForVictory, prestigeFromLosses } = campaign.settings;
  for (const side of SIDES) {
    const won = Number(marks.winner === side);
    const score = prestigeLost(elements, marks, enemyOf(side)) - prestigeLost(elements, marks, side);
    const byRule = inForce(campaign, 'prestige');
    const gain = byRule
      ? prestigeWon(campaign, battle, elements, marks, side)
      : won * prestigeForVictory + (prestigeFromLosses ? score : 0);
    if (byRule && gain > 0)
      draft.proclaim(`The victory is worth ${gain} prestige to ${sideName(campaign, battle, side)}.`, {
        kind: 'prestige',
      });
    for (const player of seniority(campaign, battle, side).flatMap((id) => byId(campaign.players, id) ?? []))
      draft.changePlayer(player.id, { prestige: player.prestige + gain, victories: player.victories + won });
  }
}

function headline(
  campaign: Campaign,
  battle: PendingBattle,
  elements: FieldedElement[],
  marks: Marks,
  diced: boolean,
): string {
  const { winner, extraRound } = marks;
  const name = (side: SideId): string => sideName(campaign, battle, side);
  const losses = SIDES.map((side) => `${name(side)} lost ${plural(elementsLost(elements, marks, side), 'element')}`);
  const extra =
    extraRound &&
    (isFought(extraRound)
      ? ', after an extra round'
      : extraRound.choice === 'vetoed' && ', and an extra round was refused');
  const result =
    winner === null ? 'was not decided' : `was won by ${name(winner)} against ${name(enemyOf(winner))}${extra || ''}`;
  return `${battle.name} ${diced ? 'was diced, and ' : ''}${result}. ${losses.join('; ')}.`;
}

function resultTopic(campaign: Campaign, battle: PendingBattle, { winner }: Marks, diced: boolean): Topic {
  const fought = { id: battle.id, name: battle.name, ...(diced && { diced }) };
  if (winner === null) return { kind: 'draw', battle: fought };
  const [gainers, losers] = [sideRealms(campaign, battle, winner), sideRealms(campaign, battle, enemyOf(winner))];
  return { kind: 'victory', gainers, losers, battle: fought };
}

/** Posts a battle's losses and plunder as one step. `diced` is for a quick result. */
export function settleBattle(
  draft: CampaignDraft,
  { battle: id, marks }: EventOf<'settleBattle'>,
  diced = false,
): Result<string> {
  const { campaign } = draft;
  const battle = byId(campaign.battles, id);
  if (!battle) return missing('battle');
  const { winner, extraRound, fates } = marks;
  const elements = fieldBattle(campaign, battle);
  if (Object.keys(fates).some((element) => !byId(elements, element)))
    return fail('an element that is marked was not in this battle');
  if (extraRound && !isFought(extraRound) && extraRound.winner !== winner)
    return fail('the winner can change only if an extra round is fought');
  if (marks.camps?.some((army) => !battle.sides.flat().includes(army)))
    return fail('a camp that is marked was not in this battle');
  const engaged = SIDES.flatMap((side) => armiesEngaged(campaign, battle, side));
  draft.proclaim(headline(campaign, battle, elements, marks, diced), resultTopic(campaign, battle, marks, diced));
  const blows = engaged.map((army) => [army, blowsTo(army, elements, marks)] as const);
  // Prestige first, as it asks the rosters who the lost generals were.
  honour(draft, battle, elements, marks);
  (campaign.game === 'DBA' ? settlePoints : settleRosters)(draft, battle, elements, marks);
  for (const [army, suffered] of blows) scatter(draft, army, suffered, battle.name);

  campaign.battles = campaign.battles.filter((other) => other !== battle);
  for (const army of engaged) {
    draft.changeArmy(army.id, { battles: army.battles + 1 });
    removeIfSpent(draft, army.id);
  }
  const place = byId(campaign.places, battle.place);
  if (place) {
    // The invader has failed unless he won.
    const loser = winner === 0 ? 1 : 0;
    const victors = sideArmies(campaign, battle, enemyOf(loser));
    for (const army of sideArmies(campaign, battle, loser)) fallBack(draft, army, victors, winner !== null);
    // An army that is cut off in the open stays where it is, and must fight again next turn.
    if (sideArmies(campaign, battle, loser).every((army) => army.place !== place.id || army.inside)) meet(draft, place);
    occupy(draft, place, false);
  }
  return ok(`Aftermath of ${theBattle(battle)}`);
}
