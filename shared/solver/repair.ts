import type { DbmArmy } from '../army/army';
import type { RosterRow } from '../army/roster';
import type { Stock } from '../collection/collection';
import { groupBy, sum } from '../base/arrays';
import { isOfContingent } from '../lists/resolve/contingent';
import { makeKind } from '../troops/element';
import { plural, sameName } from '../base/words';
import { counted, type Candidate } from './candidates';
import { obstacles } from './explain';
import { padding } from './goals';
import { legalArmies, modelOf, type Model } from './model';
import { atLeast, each, minus, times, valueOf, type Program, type Solve, type Terms, type Values } from './program';
import {
  armyOf,
  impossible,
  judged,
  refused,
  reporter,
  UNFINISHED,
  type Outcome,
  type Sketch,
  type Solver,
} from './proposal';
import { Search } from './search';
import { FEW_ALLIES_TRIED } from './shortlist';

/** What a row that is no longer offered has most likely become: the same troops by name, or else by class. */
export function successorOf(row: RosterRow, candidates: readonly Candidate[]): Candidate | undefined {
  const kin = candidates.filter(
    ({ role, offer }) =>
      role === row.role && (offer?.contingent ? isOfContingent(row, offer.contingent.id) : !row.line?.includes(':')),
  );
  const named = kin.filter(({ name }) => sameName(name, row.name));
  return (named.length > 0 ? named : kin).find((other) => makeKind(other) === makeKind(row)) ?? named[0];
}

interface Changes {
  terms: Terms;
  /** Elements that must go, having nothing to become. */
  forced: number;
  /** How far the lines' totals move, which a regrade does not do. */
  resized: Terms;
  edits: Terms;
}

/** Elements added, removed or regraded. A regrade within a line is one change, not two. */
function changes({ roster, candidates }: Model, program: Program): Changes {
  const lapsed = roster.rows.filter(({ offer }) => roster.resolved && !offer);
  const orphans = groupBy(lapsed, (row) => successorOf(row, candidates)?.family);
  const lines = [...groupBy(candidates, ({ family }) => family)].map(([family, rows]) => {
    const added = rows.flatMap((row) => program.over(counted([row]), row.taken));
    const removed = rows.flatMap((row) => (row.taken > 0 ? program.under(counted([row]), row.taken) : []));
    const changed = each([program.variable(Infinity)]);
    const lost = sum(orphans.get(family) ?? [], ({ taken }) => taken);
    program.require(atLeast(minus(changed, added), 0), atLeast(minus(changed, removed), lost));
    const resized = program.awayFrom(counted(rows), lost + sum(rows, ({ taken }) => taken));
    return { changed, resized, edits: [...added, ...removed] };
  });
  return {
    terms: lines.flatMap(({ changed }) => changed),
    resized: lines.flatMap(({ resized }) => resized),
    edits: lines.flatMap(({ edits }) => edits),
    forced: sum(orphans.get(undefined) ?? [], ({ taken }) => taken),
  };
}

/** With fewer generals than commands, the smallest commands are broken up, and each of their elements is a change. */
function disbanded({ roster, candidates }: Model, program: Program): Terms {
  const sizes = roster.commands.map(({ elements, generals }) => Math.max(0, elements - generals.length));
  const flags = sizes.map((size) => [program.variable(1), size] as const);
  const generals = counted(candidates.filter(({ role }) => role));
  program.require(atLeast([...generals, ...each(flags.map(([flag]) => flag))], sizes.length));
  return flags;
}

/** The smallest change that makes an army legal; and of those, one that regrades, and stays near its present cost. */
export function repair(solver: Solver, army: DbmArmy, stock?: readonly Stock[]): Outcome {
  const blocked = obstacles(army);
  if (blocked) return refused(blocked);
  const model = modelOf(army, stock);
  const program = legalArmies(model);
  const { terms, forced, resized, edits } = changes(model, program);
  const cost = [...terms, ...disbanded(model, program)];
  const spent = Math.min(model.budget, model.roster.totals.ap - sum(model.roster.extras, ({ ap }) => ap));
  const drift = program.awayFrom(model.ap, spent);
  const needless = padding(model, program);

  const propose = (values: Values, solve?: Solve): Sketch => {
    const count = valueOf(cost, values) + forced;
    const merit = count === 0 ? 'The same troops' : `${plural(count, 'element')} changed`;
    return { title: 'Smallest change', merit, army: armyOf(model, values, false, solve) };
  };
  const search = new Search(solver.solve, program, reporter(solver, [], propose));
  search.minimise(cost);
  if (!search.values) return impossible(solver, model, search);
  const caveat = !search.proved ? UNFINISHED : model.partial ? FEW_ALLIES_TRIED : undefined;
  search.avoid([needless, resized, drift]);
  search.prefer([...edits, ...times(2, counted(model.candidates.filter(({ role, taken }) => role && taken === 0)))]);
  return judged([{ ...propose(search.values, solver.solve), best: caveat === undefined, caveat }]);
}
