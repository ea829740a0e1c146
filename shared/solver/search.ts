import { atMost, valueOf, type Program, type Solve, type Terms, type Values } from './program';

/** Meets goals one after another. Each is then held, so that no later goal can undo it. */
export class Search {
  /** The best solution so far. */
  values?: Values;
  /** Whether every answer so far was proved. */
  proved = true;

  constructor(
    private readonly solve: Solve,
    readonly program: Program,
    private readonly onBetter?: (values: Values) => void,
  ) {}

  /** A search that goes on from here, leaving this one as it is. */
  branch(onBetter = this.onBetter): Search {
    const { values, proved } = this;
    return Object.assign(new Search(this.solve, this.program.with(), onBetter), { values, proved });
  }

  /** Gives the least that the cost can be, or undefined if there is no solution. */
  minimise(cost: Terms): number | undefined {
    const { values = this.values, proved } = this.solve(this.program, cost, {
      start: this.values,
      onBetter: this.onBetter,
    });
    this.values = values;
    this.proved &&= proved;
    return this.hold(cost);
  }

  /** Minimises sums that are never below 0, in order. Usually all can be 0, which one step shows. */
  avoid(penalties: readonly Terms[]): boolean {
    const trial = this.branch();
    if (trial.minimise(penalties.flat()) === undefined) {
      this.proved = trial.proved;
      return false;
    }
    this.values = trial.values;
    for (const penalty of penalties) {
      if (this.values && valueOf(penalty, this.values) === 0) this.hold(penalty);
      else this.minimise(penalty);
    }
    return true;
  }

  /** Breaks the remaining ties well, if not best. */
  prefer(cost: Terms): void {
    this.values = this.solve(this.program, cost, { start: this.values, rough: true }).values ?? this.values;
  }

  private hold(cost: Terms): number | undefined {
    const reached = this.values && valueOf(cost, this.values);
    if (reached !== undefined) this.program.require(atMost(cost, reached));
    return reached;
  }
}
