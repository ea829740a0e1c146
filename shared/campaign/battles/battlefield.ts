import { unique } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { listWords } from '../../base/words';
import { enemyOf, SIDES, type SideId } from '../../battle/battle';
import { byId, realmOf, sideArmies, theBattle } from '../campaign';
import type { Campaign, PendingBattle, Player, Battlefield } from '../campaign-schema';
import { changed, missing, type CampaignDraft } from '../draft';
import { fieldBattle } from './fielding';
import { sideName } from '../map/meeting';
import { EDGES, type Edge } from '../constants';
import type { EventOf } from '../event-schema';
import { contingentNotes } from '../rules/contingents';
import { uses } from '../rules/switches';

const LARGE_ARMY = 20;

/** K3 goes by charisma. Without it, the game's own rules set the table. */
export const hasBattlefield = (campaign: Campaign): boolean => campaign.game === 'DBA' && uses(campaign, 'charisma');

export type BoardShape = 'square' | 'long';
export const BOARD_NAMES: Record<BoardShape, string> = { square: '2 × 2 feet', long: '2 × 3 feet' };
export const boardFor = (elements: readonly number[]): BoardShape =>
  elements.some((count) => count >= LARGE_ARMY) ? 'long' : 'square';

export function boardOf(campaign: Campaign, battle: PendingBattle): BoardShape {
  const elements = fieldBattle(campaign, battle);
  return boardFor(SIDES.map((side) => elements.filter((element) => element.side === side).length));
}

export const edgesForSpareFaces = (board: BoardShape): readonly Edge[] =>
  board === 'long' ? ['north', 'south'] : EDGES;
/** The edge that each face of the d6 gives. */
export const edgeFaces = (spare: readonly [Edge, Edge]): Edge[] => [...EDGES, ...spare];
const oppositeEdge = (edge: Edge): Edge => EDGES[(EDGES.indexOf(edge) + 2) % 4] as Edge;

const playersOn = (campaign: Campaign, battle: PendingBattle, side: SideId): string[] =>
  unique(sideArmies(campaign, battle, side).map(({ owner }) => owner));

/** Lowest first. Those who are level roll until they are not. */
function ranked(
  draft: CampaignDraft,
  battle: PendingBattle,
  players: Player[],
  score: (player: Player) => number,
  round = 1,
): Player[] {
  const { turn, subject } = battle.dice;
  const scores = new Map(players.map((player) => [player, score(player)]));
  return unique(scores.values())
    .sort((a, b) => a - b)
    .flatMap((value) => {
      const level = players.filter((player) => scores.get(player) === value);
      const roll = ({ id, realm }: Player): number =>
        draft.roll(
          'd6',
          'charisma',
          `${id}.${round}.${subject}`,
          `${realm}’s roll for a tie in charisma${round > 1 ? ` (${round})` : ''}`,
          turn,
        );
      return level.length > 1 ? ranked(draft, battle, level, roll, round + 1) : level;
    });
}

/** K3: dices for the base edges, and for ties in charisma. */
export function layOut(draft: CampaignDraft, event: EventOf<'layOut'>): Result<string> {
  const { campaign } = draft;
  const battle = byId(campaign.battles, event.battle);
  if (!battle) return missing('battle');
  if (battle.field) return fail('the battlefield has already been diced for');
  if (event.spare.some((edge) => !edgesForSpareFaces(boardOf(campaign, battle)).includes(edge)))
    return fail('on the 2 × 3 foot board, a 5 and a 6 must each give one of the long edges');
  const { turn, subject } = battle.dice;
  const roll = draft.roll('d6', 'edge', subject, 'The invader’s base edge', turn);
  const players = SIDES.flatMap((side) => playersOn(campaign, battle, side)).flatMap(
    (id) => byId(campaign.players, id) ?? [],
  );
  const order = ranked(draft, battle, players, ({ charisma }) => charisma).map(({ id }) => id);
  const field = { edge: edgeFaces(event.spare)[roll - 1] as Edge, order };
  campaign.battles = changed(campaign.battles, battle.id, { field });
  return ok(`Battlefield for ${theBattle(battle)}`);
}

/** A side's players, the senior commander first. Until ties are diced for, they stand as they came. */
export function seniority(campaign: Campaign, battle: PendingBattle, side: SideId): string[] {
  const rank = (id: string): number => battle.field?.order.indexOf(id) ?? byId(campaign.players, id)?.charisma ?? 0;
  return playersOn(campaign, battle, side).sort((a, b) => rank(b) - rank(a));
}

export const firstToDeploy = (campaign: Campaign, battle: PendingBattle, { order }: Battlefield): SideId =>
  playersOn(campaign, battle, 0).includes(order[0] ?? '') ? 0 : 1;

/** K4: one die an army is open only where both sides have several players. A contingent always has its own. */
export const diePerArmy = (campaign: Campaign, battle: PendingBattle): boolean =>
  battle.contingents !== undefined ||
  (campaign.settings.pipDice === 'army' && SIDES.every((side) => playersOn(campaign, battle, side).length > 1));

function pipsNote(campaign: Campaign, battle: PendingBattle, side: SideId): string[] {
  const realms = seniority(campaign, battle, side).map((id) => realmOf(campaign, id));
  const [senior, junior] = realms;
  if (battle.sides[side].length < 2) return [];
  if (realms.length === 1) return [`The armies of ${senior} share one PIP die.`];
  const cost = campaign.settings.singleElementCostsTwo ? ' Moving a single element costs 2 PIPs.' : '';
  if (diePerArmy(campaign, battle))
    return [`The senior commander is the player of ${senior}. ${listWords(realms)} each roll a PIP die.${cost}`];
  const shares =
    realms.length === 2
      ? `${senior} and ${junior} get half each, and any odd PIP goes to ${senior}`
      : `its PIPs are dealt out one at a time to ${listWords(realms)}`;
  return [`The senior commander is the player of ${senior}. The side shares one PIP die: ${shares}.`];
}

/** What the players need to be told before a battle, for the screen and for paper. */
export function briefing(campaign: Campaign, battle: PendingBattle): string[] {
  if (campaign.game !== 'DBA') return contingentNotes(campaign, battle);
  const { field } = battle;
  const name = (side: SideId): string => sideName(campaign, battle, side);
  const first = field && firstToDeploy(campaign, battle, field);
  const partners = SIDES.some((side) => playersOn(campaign, battle, side).length > 1);
  return [
    ...(hasBattlefield(campaign) ? [`The board is ${BOARD_NAMES[boardOf(campaign, battle)]}.`] : []),
    ...(field && first !== undefined
      ? [
          `Base edges: ${field.edge} for ${name(0)}, ${oppositeEdge(field.edge)} for ${name(1)}.`,
          `Deployment: first ${name(first)}, then ${name(enemyOf(first))}. Start with ${realmOf(campaign, field.order[0] ?? null)}, whose charisma is the lowest.`,
        ]
      : []),
    ...SIDES.flatMap((side) => pipsNote(campaign, battle, side)),
    ...contingentNotes(campaign, battle),
    ...(partners
      ? ['Players on one side may give each other PIPs. Their elements may move together as one group, for one PIP.']
      : []),
  ];
}
