import { groupBy, sum, unique } from '../base/arrays';
import type { Constraint } from '../lists/resolve/constraint';
import { isOfContingent, type Contingent } from '../lists/resolve/contingent';
import type { Offer, ResolvedList } from '../lists/resolve/resolve-list';
import { isBaggage } from '../troops/element';
import { toHalves } from '../troops/halves';
import { MAX_COMMANDS, type ArmyRow, type DbmArmy } from './army';
import { resolvedListOf } from './army-list';
import { heldIn, rowFor, transfer } from './edit';
import { likeness, offersByName, offersOfKind } from './fitting-offers';
import { pairRanks } from './pair-ranks';
import { commandRules } from './placing';
import { countIn, rosterOf, type Roster } from './roster';
import { shareOut } from './share-out';
import { mayLead } from './ties';

/** One way to take a command: whose troops it holds, and the offers, all bound by the same ties, for its general. */
interface Leadership {
  body?: Contingent;
  generals: Offer[];
}

/** In telling whose a command is, its general counts for this many elements. */
const GENERAL_WEIGHT = 10;

/** Troops of a line that is closed in this year must not pass for another line's. */
function isLoose({ id, line }: ArmyRow, { offers, lines }: ResolvedList): boolean {
  return !offers.has(id) && !lines.find((other) => other.id === line)?.closed;
}

/** The offers that a row could be in a command. */
function offersFor(row: ArmyRow, { body }: Leadership, { army }: Roster, resolved: ResolvedList): Offer[] {
  const known = resolved.offers.get(row.id);
  if (known) return known.contingent === body ? [known] : [];
  const own = resolved.contingents.find(({ id }) => isOfContingent(row, id));
  const wasAlly = row.line?.includes(':') ?? false;
  const isOfBody = ({ contingent }: Offer): boolean => {
    if (own) return contingent === own;
    // An ally is no part of the main army. At condensed scale it has no general or command to be known by.
    return (contingent !== undefined || !wasAlly) && (army.scale === 'condensed' || contingent === body);
  };
  const offers = [...resolved.offers.values()].filter(isOfBody);
  // While its own line is there, a row whose class has gone from it is a fault to mend, not another line's troops.
  const ownLine = offers.filter(({ line }) => line.id === row.line);
  return offersOfKind(row, ownLine.length > 0 ? ownLine : offers, army);
}

function ledBy({ generals: [general] }: Leadership, offers: readonly Offer[], roster: Roster): Offer[] {
  const rules = commandRules(roster);
  return offers.filter((offer) => !general || offer.option.role || mayLead(rules, rowFor(general), rowFor(offer)));
}

/** The ways to take a command that fit all its troops, the likeliest first; or else the one that fits most. */
function leadershipsOf(command: number, bodies: Contingent[], roster: Roster, resolved: ResolvedList): Leadership[] {
  const rows = roster.army.rows.filter((row) => countIn(row, command) > 0);
  const general = rows.find(({ role }) => role);
  if (!general || roster.army.scale === 'condensed') return [{ generals: [] }];
  const rules = commandRules(roster);
  const ties = ({ option }: Offer): string => rules.map((rule) => Number(rule.general.has(option.id))).join('');
  const all = [undefined, ...(general.role === 'ally' ? bodies : [])].flatMap((body): Leadership[] => {
    const offers = offersFor(general, { body, generals: [] }, roster, resolved).filter(
      ({ contingent }) => contingent === body,
    );
    const groups = [...groupBy(offersByName(general, offers), ties).values()];
    return (groups.length > 0 ? groups : [[]]).map((generals) => ({ body, generals }));
  });
  if (all.length === 1) return all;

  const weight = (row: ArmyRow): number => (row.role ? GENERAL_WEIGHT : countIn(row, command));
  const ranked = all
    .map((leadership) => {
      const fitting = rows.map((row) => ({
        row,
        offers:
          row === general
            ? leadership.generals
            : ledBy(leadership, offersFor(row, leadership, roster, resolved), roster),
      }));
      return {
        leadership,
        fit: sum(fitting, ({ row, offers }) => (offers.length > 0 ? weight(row) : 0)),
        names: sum(fitting, ({ row, offers }) => Math.max(0, ...offers.map((offer) => likeness(row, offer)))),
      };
    })
    .sort((a, b) => b.fit - a.fit || b.names - a.names);
  const whole = sum(rows, (row) => (isBaggage(row) ? 0 : weight(row)));
  return ranked.filter(({ fit }, index) => index === 0 || fit >= whole).map(({ leadership }) => leadership);
}

/** Each way to take all the commands. A contingent has only one. */
function* everyLeadership(
  roster: Roster,
  resolved: ResolvedList,
  so: Leadership[] = [],
): Generator<Leadership[], void, void> {
  if (so.length === MAX_COMMANDS) return yield so;
  const free = resolved.contingents.filter((other) => so.every(({ body }) => body !== other));
  for (const leadership of leadershipsOf(so.length, free, roster, resolved))
    yield* everyLeadership(roster, resolved, [...so, leadership]);
}

/** Lines of one class may print different prices. */
function budgetOf({ army, extras, priceOf }: Roster, { offers }: ResolvedList): Constraint {
  const prices = [...offers].map(([id, { option }]) => [id, priceOf(option).ap] as const);
  const max = toHalves(army.apLimit) - sum(extras, ({ ap }) => ap);
  return { kind: 'count', label: 'AP', line: '', of: new Map(prices), min: 0, max, condensed: false };
}

function matchUnder(leaderships: readonly Leadership[], roster: Roster, resolved: ResolvedList): DbmArmy {
  const { army } = roster;
  const shares = army.rows
    .filter((row) => isLoose(row, resolved))
    .flatMap((row) =>
      heldIn(row).flatMap((count, place) => {
        if (count === 0) return [];
        const leadership = leaderships[place] ?? { generals: [] };
        const offers = offersFor(row, leadership, roster, resolved);
        const allowed = row.role
          ? offers.filter((offer) => leadership.generals.includes(offer))
          : ledBy(leadership, offers, roster);
        const named = offersByName(row, offers);
        const both = named.filter((offer) => allowed.includes(offer));
        const options = (both.length > 0 ? both : named).map(({ option }) => option.id);
        return options.length > 0 ? { row, place, count, options } : [];
      }),
    );
  const split = shareOut(shares, resolved.constraints, budgetOf(roster, resolved), roster.counts);
  let matched = army;
  for (const share of shares) {
    for (const [id, count] of split.get(share) ?? []) {
      const offer = resolved.offers.get(id);
      if (offer && count > 0) matched = transfer(matched, share.row, rowFor(offer), share.place, count);
    }
  }
  return matched;
}

/** The army with the rows that its list does not offer turned into those that it does, in each way worth trying. */
export function* matchesOf(army: DbmArmy): Generator<DbmArmy, void, void> {
  const resolved = resolvedListOf(army);
  if (!resolved || !army.rows.some((row) => isLoose(row, resolved))) return yield army;
  const offers = [...resolved.offers.values()];
  const pairings = [false, true].map((all) => pairRanks(army, offers, (row) => isLoose(row, resolved), all));
  // Ranks that could be paired are left single last, in case they are other lines' troops.
  for (const paired of unique([...pairings, army])) {
    const roster = rosterOf(paired);
    for (const leaderships of everyLeadership(roster, resolved)) yield matchUnder(leaderships, roster, resolved);
  }
}
