import seedrandom from 'seedrandom';
import type { DbmArmy } from '../army/army';
import { addContingent } from '../army/compulsory';
import { rosterOf } from '../army/roster';
import type { Stock } from '../collection/collection';
import { sum } from '../base/arrays';
import { makeHalves } from '../troops/halves';
import { AIMS, type AimId } from './aims';
import { counted, weighted, type Selection } from './candidates';
import { obstacles } from './explain';
import { newAllies, otherThan, padding, removed, unspent, usualCommands } from './goals';
import { unlikeness } from './likeness';
import { isLocked } from './locks';
import { legalArmies, modelOf, selectionOf, type Model } from './model';
import { atLeast, atMost, each, minus, times, valueOf, type Program, type Values } from './program';
import {
  armyOf,
  impossible,
  isLegal,
  judged,
  refused,
  reporter,
  UNFINISHED,
  type Outcome,
  type Proposal,
  type Sketch,
  type Solver,
} from './proposal';
import { Search } from './search';
import { FEW_ALLIES_TRIED } from './shortlist';
import { typicalArmy } from './typical';

export interface Wishes {
  aims: readonly AimId[];
  /** Unlocked troops stay too, as far as a legal army allows. */
  keep?: boolean;
  commands?: number;
  /** Otherwise a contingent is brought in only where the army cannot be filled without one. */
  allies?: boolean;
  stock?: readonly Stock[];
  /** Chooses among equally good armies by chance. The same seed always gives the same army. */
  seed?: string;
}

/** Two armies clearly differ when one spends this share of the AP that were free to spend on troops the other lacks. */
const CLEARLY = 0.12;
const WITH_ALLIES = 0.35;

const apOnlyIn = ({ candidates }: Model, one: Selection, other: Selection): number =>
  sum(candidates, ({ id, price }) => price.ap * Math.max(0, (one.get(id) ?? 0) - (other.get(id) ?? 0)));

function requireUnlike(model: Model, program: Program, other: Selection, ap: number): void {
  const dropped = model.candidates.flatMap((row) => {
    const had = other.get(row.id) ?? 0;
    if (had === 0) return [];
    const [fewer, isFewer, count] = [each([program.variable(had)]), each([program.variable(1)]), counted([row])];
    const most = program.ceiling(count);
    program.require(
      atMost(minus(fewer, times(had, isFewer)), 0),
      atMost([...count, ...fewer, ...times(most, isFewer)], had + most),
    );
    return times(row.price.ap, fewer);
  });
  program.require(atLeast(dropped, ap));
}

/** Legal armies that keep the locked rows and waste the fewest AP: one for each aim, where they clearly differ. */
export function complete(solver: Solver, army: DbmArmy, wishes: Wishes): Outcome {
  const blocked = obstacles(army);
  if (blocked) return refused(blocked);
  const { aims, keep, commands = usualCommands(army), allies, stock, seed } = wishes;
  const model = modelOf(army, stock);
  const { candidates } = model;
  const proposals: Proposal[] = [];
  const offered: Selection[] = [];

  const propose = (id: AimId, values: Values, finished = false): Sketch => {
    const { title, seeks } = AIMS[id];
    const left = model.budget - valueOf(model.ap, values);
    const merit = seeks
      ? seeks.say(
          valueOf(
            weighted(candidates, (row) => seeks.measure(row, army.scale)),
            values,
          ),
        )
      : `${left === 0 ? 'No' : makeHalves(left)} AP wasted`;
    return { title, merit, army: armyOf(model, values, !keep, finished ? solver.solve : undefined) };
  };
  const watch = (id: AimId): ReturnType<typeof reporter> =>
    reporter(solver, proposals, (values) => propose(id, values));

  const program = legalArmies(model);
  const full = new Search(solver.solve, program, watch(aims[0] ?? 'balanced'));
  const penalties = [
    keep ? removed(model, program) : [],
    unspent(model, program),
    padding(model, program),
    allies ? [] : newAllies(model),
    otherThan(commands, model, program),
  ];
  if (!full.avoid(penalties)) return impossible(solver, model, full);
  const othersMightHelp = model.partial && (allies === true || valueOf(penalties.flat(), full.values ?? []) > 0);

  const typical = typicalArmy(model, commands, seed === undefined ? undefined : seedrandom(seed));
  const fixed = sum(candidates, ({ id, price, taken }) => (keep || isLocked(army, id) ? price.ap * taken : 0));
  const clearly = Math.max(1, Math.ceil(CLEARLY * (model.budget - fixed)));
  const pursue = (id: AimId, unlike: readonly Selection[]): { values?: Values; proved: boolean; amount?: number } => {
    const { seeks, then } = AIMS[id];
    const search = full.branch(watch(id));
    for (const other of unlike) requireUnlike(model, search.program, other, clearly);
    if (unlike.length > 0) search.values = undefined;
    const [amount] = [seeks?.measure, then].map(
      (measure) => measure && search.minimise(weighted(candidates, (row) => -measure(row, army.scale))),
    );
    search.prefer(unlikeness(search.program, candidates, typical));
    return { values: search.values, proved: search.proved, amount };
  };
  const isNew = (values: Values): boolean =>
    offered.every((other) => apOnlyIn(model, other, selectionOf(model, values)) >= clearly);

  // The balanced army comes last: it has no best to give up for the sake of being different.
  for (const id of aims.toSorted((a, b) => Number(a === 'balanced') - Number(b === 'balanced'))) {
    const ideal = pursue(id, []);
    const { values, proved, amount } = ideal.values && isNew(ideal.values) ? ideal : pursue(id, offered);
    if (!values) continue;
    const caveat = [
      !(proved && ideal.proved) && UNFINISHED,
      othersMightHelp && FEW_ALLIES_TRIED,
      amount !== ideal.amount && 'The best army for this aim was almost the same as another one here',
    ].find((reason) => reason !== false);
    proposals.push({ ...propose(id, values, true), best: caveat === undefined, caveat });
    offered.push(selectionOf(model, values));
    solver.onProgress?.({ proposals: proposals.filter(isLegal) });
  }
  const place = ({ title }: Proposal): number => aims.findIndex((id) => AIMS[id].title === title);
  return judged(proposals.toSorted((a, b) => place(a) - place(b)));
}

/** A random legal army, filled out from a new one. Some have a contingent of allies. */
export function quickOpponent(solver: Solver, army: DbmArmy, seed: string, wishes?: Partial<Wishes>): Outcome {
  const random = seedrandom(`${seed}/allies`);
  const open = rosterOf(army).resolved?.contingents.filter(({ closed }) => !closed) ?? [];
  const ally = random() < WITH_ALLIES ? open[Math.floor(random() * open.length)] : undefined;
  return complete(solver, ally ? addContingent(army, ally.id) : army, { aims: ['balanced'], ...wishes, seed });
}
