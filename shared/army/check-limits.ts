import { only } from '../collections';
import { allowedBy, excess, total, type BoundConstraint, type ExclusiveConstraint } from '../lists/constraint';
import type { Muster, Offer } from '../lists/muster';
import { makeKind } from '../troops/element';
import { addTo, convert, rowFor, takeAway } from './edit';
import type { Finding, Fix } from './finding';
import { commandsFor } from './placing';
import type { Roster } from './roster';

const offersIn = (ids: Iterable<string>, { offers }: Muster): Offer[] => [...ids].flatMap((id) => offers.get(id) ?? []);

function addFix(constraint: BoundConstraint, lacking: number, roster: Roster, muster: Muster): Fix | undefined {
  const offers = offersIn(constraint.of.keys(), muster).filter(({ option }) => !option.supersededBy);
  const used = offers.filter(({ option }) => roster.counts.has(option.id));
  const plain = offers.filter(({ option }) => !option.guise && option.from.every(({ supersededBy }) => supersededBy));
  const offer = only(used.length > 0 ? used : plain);
  const command = offer && commandsFor(roster, offer)[0];
  if (!offer || command === undefined) return undefined;
  const more = offer.option.role ? 1 : Math.ceil(lacking / (constraint.of.get(offer.option.id) ?? 1));
  return { label: `Add ${more}`, apply: (army) => addTo(army, rowFor(offer), command, more) };
}

/** Where all must be changed and each row has one thing to become. */
function convertFix(constraint: BoundConstraint, roster: Roster, muster: Muster): Fix | undefined {
  if (constraint.kind !== 'ratio' || constraint.minOnlyWith || constraint.fraction[0] !== constraint.fraction[1])
    return undefined;
  const changed = offersIn(constraint.of.keys(), muster).filter(({ line }) => line.id === constraint.line);
  const moves = roster.rows
    .filter(({ id }) => constraint.per.has(id) && !constraint.of.has(id))
    .map(({ id }) => ({
      id,
      into: only(
        changed.filter(({ option }) => option.guise !== 'fastBows' && option.from.some((source) => source.id === id)),
      ),
    }));
  const first = moves[0]?.into;
  if (!first || moves.some(({ into }) => !into)) return undefined;
  return {
    label: `Change to ${makeKind(first.option)}`,
    apply: (army) => moves.reduce((current, { id, into = first }) => convert(current, id, rowFor(into)), army),
  };
}

function removeFix(constraint: BoundConstraint, tooMany: number, roster: Roster): Fix | undefined {
  const row = only(roster.rows.filter(({ id }) => constraint.of.has(id)));
  if (!row) return undefined;
  const fewer = Math.ceil(tooMany / (constraint.of.get(row.id) ?? 1));
  return { label: `Remove ${fewer}`, apply: (army) => takeAway(army, row, fewer) };
}

const isShare = (constraint: BoundConstraint): boolean =>
  constraint.kind === 'ratio' && [...constraint.of.keys()].every((id) => constraint.per.has(id));

function checkBound(constraint: BoundConstraint, roster: Roster, muster: Muster): Finding[] {
  const { counts } = roster;
  const over = excess(constraint, counts);
  if (over === 0) return [];
  const actual = total(constraint.of, counts);
  const { min, max } = allowedBy(constraint, counts);
  const share = isShare(constraint);
  const demand = over < 0 ? `at least ${min} needed` : max === 0 ? 'none allowed' : `at most ${max} allowed`;
  const basis =
    constraint.kind === 'count'
      ? constraint.condensed
        ? ' at condensed scale'
        : ''
      : ` (${constraint.wording}${share && !constraint.wording.includes('per') ? ` of ${total(constraint.per, counts)}` : ''})`;
  const because = over < 0 && constraint.minBecause ? `, ${constraint.minBecause}` : '';
  // "All or none" and "0 or 4-12" can be mended either way, and a share moves as its troops are added or removed.
  const twoWays = over < 0 && constraint.minBecause !== undefined;
  const fix = twoWays
    ? undefined
    : share
      ? over < 0
        ? convertFix(constraint, roster, muster)
        : undefined
      : over < 0
        ? addFix(constraint, -over, roster, muster)
        : removeFix(constraint, over, roster);
  const message = `${constraint.label}: ${actual} taken, ${demand}${basis}${because}`;
  return [{ severity: 'error', rule: 'list', message, place: constraint.line, actual, allowed: actual - over, fix }];
}

function checkExclusive({ groups, label, wording, line }: ExclusiveConstraint, { counts }: Roster): Finding[] {
  const actual = groups.filter((group) => total(group, counts) > 0).length;
  return actual > 1
    ? [{ severity: 'error', rule: 'list', message: `${label}: ${wording}`, place: line, actual, allowed: 1 }]
    : [];
}

/** The list's limits on numbers, proportions and mixing. */
export function checkLimits(roster: Roster): Finding[] {
  const { muster } = roster;
  return (muster?.constraints ?? []).flatMap((constraint) => {
    if (!muster || constraint.kind === 'command') return [];
    return constraint.kind === 'exclusive'
      ? checkExclusive(constraint, roster)
      : checkBound(constraint, roster, muster);
  });
}
