import { reviewArmy } from '../army/review';
import { countIn } from '../army/roster';
import { sum } from '../collections';
import type { Die } from '../dice/dice';
import { POINTS_PER_ELEMENT } from '../lists/dba-list';
import { fail, ok, type Result } from '../result';
import { elementsIn } from '../troops/element';
import { countsAsElement } from '../troops/troop';
import { plural } from '../words';
import { dissolve, setRoster } from './armies';
import {
  areFriends,
  byId,
  otherSide,
  sideArmies,
  SIDES,
  type Campaign,
  type Draught,
  type FieldArmy,
  type PendingBattle,
  type Side,
} from './campaign';
import { seniority } from './battlefield';
import { missing, type Draft } from './draft';
import { isFought } from './extra-round';
import { fieldBattle, type Fielded } from './fielding';
import { appointGenerals } from './generals';
import { pointsOf, type EntryKind } from './ledger';
import { waysFrom } from './map';
import { CAUGHT_MULTIPLIER, pursuitOf, type Marks } from './marks';
import { enemiesAt, meet, needsSiege, occupy, sideName } from './meeting';
import { makeDraught, negated, sourceOf, withDraughts, withFallen, withOneCommander } from './rosters';
import { addTo } from '../army/edit';

/** K5. Dice are keyed by the army and the count of its rolls, so marking or pairing otherwise finds no better ones. */
function settlePoints(draft: Draft, battle: PendingBattle, elements: Fielded[], marks: Marks): void {
  const { campaign } = draft;
  const { winner, fates } = marks;
  const pursued = new Set(pursuitOf(campaign, elements, marks).map(([, fugitive]) => fugitive));
  const rolled = new Map<string, number>();
  const about = ({ name, number, army }: Fielded): string => `${name} no. ${number} of ${army.name}`;
  const roll = (die: Die, kind: EntryKind, element: Fielded, label: string): number => {
    const { id, battles } = element.army;
    const count = (rolled.get(kind + id) ?? 0) + 1;
    rolled.set(kind + id, count);
    return draft.roll(die, kind, `${id}.${battles}.${count}`, `${about(element)} ${label}`, battle.turn);
  };
  const lose = (element: Fielded, kind: EntryKind, points: number): void => {
    const from = element.army.id;
    const amount = Math.min(points, pointsOf(campaign, from));
    draft.post({ book: 'points', kind, from, to: 'field', amount, reason: `${battle.name}: ${about(element)} ${kind}` });
  };
  for (const element of elements) if (fates[element.id] === 'destroyed') lose(element, 'destroyed', POINTS_PER_ELEMENT);
  if (winner === null) return;
  const losers = elements.filter(({ side }) => side !== winner);
  for (const element of losers.filter(({ id }) => fates[id] === 'contact'))
    lose(element, 'caught', roll('d10', 'caught', element, 'is caught') * CAUGHT_MULTIPLIER);
  for (const element of losers.filter(({ id }) => pursued.has(id)))
    lose(element, 'pursued', roll('average', 'pursued', element, 'is pursued') * campaign.settings.pursuitMultiplier);
  for (const element of elements.filter(({ id, side }) => side === winner && !fates[id])) {
    const amount = roll('d10', 'plunder', element, 'plunders');
    const reason = `${battle.name}: ransom and plunder by ${about(element)}`;
    draft.post({ book: 'crowns', kind: 'plunder', from: 'field', to: element.army.owner, amount, reason });
  }
}

const current = ({ armies }: Campaign, { id }: FieldArmy): FieldArmy => byId(armies, id) as FieldArmy;

/** A dead general's successor takes over an element of the command: one of his own kind, or else the dearest. */
function succeed(draft: Draft, army: FieldArmy, dead: Draught, reason: string): void {
  const { roster, fallen } = current(draft.campaign, army);
  const { command, row: general } = dead;
  if (!roster) return;
  const alike = ({ troop }: Draught['row']): number => Number(troop.type === general.troop.type);
  const [guard] = reviewArmy(roster)
    .rows.filter((row) => !row.role && countsAsElement(row.troop.type) && countIn(row, command) > 0)
    .sort((a, b) => alike(b) - alike(a) || b.price.ap - a.price.ap);
  if (!guard) return;
  setRoster(draft, army.id, addTo(addTo(roster, guard, command, -1), general, command, 1), { kind: 'command', from: 'muster', reason });
  draft.changeArmy(army.id, { fallen: withFallen(fallen, [...negated([dead]), { row: sourceOf(guard), command, count: 1 }]) });
}

/** K7: a roster carries its losses forward. Elements that fled come back. */
function settleRosters(draft: Draft, battle: PendingBattle, elements: Fielded[], marks: Marks): void {
  const { campaign } = draft;
  for (const army of SIDES.flatMap((side) => sideArmies(campaign, battle, side))) {
    const lost = withFallen([], elements.flatMap(({ id, army: own, draught }) => (own.id === army.id && draught && marks.fates[id] === 'destroyed' ? [draught] : [])));
    for (const draught of lost) {
      const { roster } = current(campaign, army);
      const after = roster && withDraughts(roster, negated([draught]));
      if (roster && after?.ok)
        setRoster(draft, army.id, after.value, { kind: 'destroyed', from: 'field', reason: `${battle.name}: ${makeDraught(roster, draught)} of ${army.name} destroyed` });
    }
    const dead = lost.filter(({ row }) => row.role);
    const generals = army.generals.map((general, command) => (dead.some((one) => one.command === command) ? null : general));
    draft.changeArmy(army.id, { generals, fallen: withFallen(army.fallen, lost) });
    const reason = `${battle.name}: a successor takes command in ${army.name}`;
    for (const general of dead) {
      draft.tell(`${army.generals[general.command]?.name || `The ${general.row.name} of ${army.name}`} fell in battle.`);
      succeed(draft, army, general, reason);
    }
    const { roster } = current(campaign, army);
    if (roster && dead.length > 0) setRoster(draft, army.id, withOneCommander(roster), { kind: 'command', from: 'muster', reason });
    appointGenerals(draft, army.id, battle.turn);
  }
  for (const side of SIDES) {
    const [to = ''] = seniority(campaign, battle, side);
    const taken = marks.baggage[otherSide(side)];
    const reason = `${battle.name}: ${plural(taken, 'baggage element')} taken`;
    draft.post({ book: 'crowns', kind: 'plunder', from: 'field', to, amount: taken * campaign.settings.baggagePlunder, reason });
  }
}

const countOf = ({ scale }: Campaign, { draught }: Fielded): number => (draught ? elementsIn(draught.row, scale) : 1);

/** C12: what a side's losses are worth to the enemy. */
const prestigeLost = (campaign: Campaign, elements: Fielded[], { fates, baggage }: Marks, side: Side): number =>
  2 * baggage[side] +
  sum(
    elements.filter((element) => element.side === side),
    (element) => {
      const fate = fates[element.id];
      return fate === 'destroyed' ? countOf(campaign, element) + (element.base.general ? 2 : 0) : fate === 'fled' ? countOf(campaign, element) : 0;
    },
  );

function honour(draft: Draft, battle: PendingBattle, elements: Fielded[], marks: Marks): void {
  const { campaign } = draft;
  const { prestigeForVictory, prestigeFromLosses } = campaign.settings;
  for (const side of SIDES) {
    const won = Number(marks.winner === side);
    const score = prestigeLost(campaign, elements, marks, otherSide(side)) - prestigeLost(campaign, elements, marks, side);
    const gain = won * prestigeForVictory + (prestigeFromLosses ? score : 0);
    for (const player of seniority(campaign, battle, side).flatMap((id) => byId(campaign.players, id) ?? []))
      draft.changePlayer(player.id, { prestige: player.prestige + gain, victories: player.victories + won });
  }
}

/** Back the way it came, or to the nearest friendly place, or failing those to the nearest with no enemy in it. */
function fallBack(draft: Draft, { id, name, owner, place, cameFrom }: FieldArmy): void {
  const { campaign } = draft;
  if (place === null) return;
  const ways = waysFrom(campaign, place);
  const clear = [...ways]
    .filter(([, way]) => way.every((step) => enemiesAt(campaign, step, owner).length === 0))
    .flatMap(([to]) => byId(campaign.places, to) ?? []);
  const refuge =
    clear.find((to) => to.id === cameFrom && ways.get(to.id)?.length === 1) ??
    clear.find((to) => areFriends(campaign, to.owner, owner)) ??
    clear[0];
  draft.tell(refuge ? `${name} fell back to ${refuge.name}.` : `${name} is cut off, and has nowhere to fall back to.`, [owner]);
  if (refuge) draft.changeArmy(id, { place: refuge.id, cameFrom: undefined });
}

function headline(campaign: Campaign, battle: PendingBattle, elements: Fielded[], { winner, fates, extraRound }: Marks): string {
  const name = (side: Side): string => sideName(campaign, battle, side);
  const losses = SIDES.map((side) => {
    const lost = sum(elements, (element) => (element.side === side && fates[element.id] === 'destroyed' ? countOf(campaign, element) : 0));
    return `${name(side)} lost ${plural(lost, 'element')}`;
  });
  const extra = extraRound && (isFought(extraRound) ? ', after an extra round' : extraRound.choice === 'vetoed' && ', who was refused an extra round');
  const result = winner === null ? 'was not decided' : `was won by ${name(winner)} against ${name(otherSide(winner))}${extra || ''}`;
  return `${battle.name} ${result}. ${losses.join('; ')}.`;
}

/** Posts a battle's losses and plunder as one step. */
export function settleBattle(draft: Draft, { battle: id, marks }: { battle: string; marks: Marks }): Result<string> {
  const { campaign } = draft;
  const battle = byId(campaign.battles, id);
  if (!battle) return missing('battle');
  const { winner, extraRound, fates } = marks;
  const elements = fieldBattle(campaign, battle);
  if (Object.keys(fates).some((element) => !byId(elements, element))) return fail('an element that is marked was not in this battle');
  if (extraRound && !isFought(extraRound) && extraRound.winner !== winner)
    return fail('with no extra round fought, the first result stands');
  draft.tell(headline(campaign, battle, elements, marks));
  (campaign.game === 'DBA' ? settlePoints : settleRosters)(draft, battle, elements, marks);
  honour(draft, battle, elements, marks);

  campaign.battles = campaign.battles.filter((other) => other !== battle);
  const armies = SIDES.map((side) => sideArmies(campaign, battle, side));
  for (const army of armies.flat()) {
    draft.changeArmy(army.id, { battles: army.battles + 1 });
    if (pointsOf(campaign, army.id) > 0) continue;
    draft.tell(`${army.name} is no more.`);
    dissolve(draft, army, `${army.name} is no more`);
  }
  const place = byId(campaign.places, battle.place);
  if (place) {
    // The invader has failed unless he won.
    const beaten = armies[winner === 0 ? 1 : 0] ?? [];
    for (const army of beaten) if (byId(campaign.armies, army.id)) fallBack(draft, army);
    // An army that is cut off stays where it is, and must fight again next turn.
    if (beaten.every((army) => byId(campaign.armies, army.id)?.place !== place.id)) meet(draft, place);
    if (!needsSiege(campaign, place)) occupy(draft, place);
  }
  return ok(`Aftermath of ${battle.name.replace(/^The /, 'the ')}`);
}
