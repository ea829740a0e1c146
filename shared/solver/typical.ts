import { groupBy, sum } from '../base/arrays';
import type { Range } from '../lists/model/limit';
import { elementsIn } from '../troops/element';
import { countsAsElement, isNaval } from '../troops/troop';
import type { Candidate, Selection } from './candidates';
import { isLocked } from './locks';
import type { Model } from './model';
import type { Random } from '../base/dice';

/** What a line with no plain maximum is taken to run to, above its minimum. */
const OPEN_RANGE = 8;
const HALVINGS = 12;
const MOST_APPETITE = 20;

/** Fortifications, boats and baggage: of use in few games, so never bought just to spend AP that troops could. */
export const isPadding = ({ troop }: Candidate): boolean => !countsAsElement(troop.type) || isNaval(troop.type);

interface Wish extends Range {
  max: number;
  rows: Candidate[];
  shares: number[];
  appetite: number;
}

/** A player leaves some lines alone, and takes a useful number of the others. */
const whim = (random: Random): number => (random() < 0.3 ? 0.01 : 0.3 + 0.7 * random());

function wishFor({ roster }: Model, rows: Candidate[], random?: Random): Wish {
  const [first] = rows as [Candidate];
  const taken = sum(rows, (row) => row.taken);
  const { limit } = rows.find(({ offer }) => offer?.line.source.kind === 'troops')?.offer?.line ?? {};
  const size = Math.max(1, elementsIn(first, roster.army.scale));
  const least = limit?.kind === 'count' && !limit.stars && !limit.orNone ? limit.min / size : 0;
  const most = limit?.kind === 'count' && limit.max !== null ? limit.max / size : least + taken + OPEN_RANGE;
  const usable = rows.filter(({ offer }) => !offer?.option.supersededBy && !offer?.option.guise);
  const picked = usable[random ? Math.floor(random() * usable.length) : 0] ?? first;
  const shares = rows.map((row) => (taken > 0 && !random ? row.taken / taken : Number(row === picked)));
  const unusedAlly =
    first.offer?.contingent && !roster.rows.some(({ offer }) => offer?.contingent === first.offer?.contingent);
  const kept = { rows, shares, min: taken, max: taken, appetite: 0 };
  if (first.role) return { ...kept, min: Math.max(taken, least), max: Math.max(taken, least) };
  if (unusedAlly || rows.every((row) => isPadding(row) || isLocked(roster.army, row.id))) return kept;
  // Hordes are cheap, and seldom what a player is after.
  const appetite = (first.troop.type === 'Hd' ? 0.2 : 1) * (random ? whim(random) : 1);
  const min = Math.max(least, taken);
  return { ...kept, min, max: Math.max(min, most), appetite };
}

/**
 * The army that the list suggests: each line the same way up its range, graded as the player has begun it.
 * With `random`, each line has its own appetite and grade. It need not be legal: the search only leans toward it.
 */
export function typicalArmy(model: Model, commands: number, random?: Random): Selection {
  const { candidates, budget } = model;
  const wishes = [...groupBy(candidates, ({ family }) => family).values()].map((rows) => wishFor(model, rows, random));
  const at = (level: number): (readonly [Candidate, number])[] =>
    wishes.flatMap(({ rows, shares, min, max, appetite }) =>
      rows.map(
        (row, index) => [row, (min + (max - min) * Math.min(1, level * appetite)) * (shares[index] ?? 0)] as const,
      ),
    );
  const lacking = Math.max(0, commands - sum(at(0), ([{ role }, count]) => (role ? count : 0)));
  const forGenerals = lacking * (candidates.find(({ role }) => role && role !== 'cinc')?.price.ap ?? 0);
  let [low, high] = [0, MOST_APPETITE];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (sum(at(middle), ([{ price }, count]) => price.ap * count) + forGenerals > budget) high = middle;
    else low = middle;
  }
  return new Map(at(low).map(([{ id }, count]) => [id, Math.round(count)]));
}
