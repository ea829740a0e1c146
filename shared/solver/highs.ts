import type { Highs, ModelData } from 'highs';
import type { Program, Solve, Terms } from './program';

/** No step of a search takes longer. One that is cut short is never called the best. */
const STEP_SECONDS = 10;

const OPTIONS = {
  output_flag: false,
  time_limit: STEP_SECONDS,
  mip_rel_gap: 0,
  // It takes 10 ms whatever the size of the program, which is longer than most of ours take to solve.
  mip_heuristic_run_feasibility_jump: false,
};
const ROUGH = { mip_rel_gap: 0.05, mip_max_nodes: 30 };

function merged(terms: Terms): Map<number, number> {
  const weights = new Map<number, number>();
  for (const [variable, weight] of terms) weights.set(variable, (weights.get(variable) ?? 0) + weight);
  return weights;
}

function modelData({ variables, inequalities }: Program, cost: Terms): ModelData {
  const rows = inequalities.map(({ terms }) => [...merged(terms)].filter(([, weight]) => weight !== 0));
  const size = { numCols: variables.length, numRows: rows.length };
  const costs = merged(cost);
  let entries = 0;
  return {
    ...size,
    colCost: variables.map((_, variable) => costs.get(variable) ?? 0),
    colLower: variables.map(() => 0),
    colUpper: variables.map(({ max }) => max),
    integrality: variables.map(({ whole }) => (whole ? 1 : 0)),
    rowLower: inequalities.map(({ min }) => min),
    rowUpper: inequalities.map(({ max }) => max),
    matrix: {
      format: 'csr',
      ...size,
      starts: [0, ...rows.map((row) => (entries += row.length))],
      indices: rows.flatMap((row) => row.map(([variable]) => variable)),
      values: rows.flatMap((row) => row.map(([, weight]) => weight)),
    },
  };
}

/** Solves with a loaded HiGHS. Loading it is the caller's part, as that differs between a worker and Node. */
export function solveWith(highs: Highs): Solve {
  const { modelStatus, callbackType } = highs.constants;
  const settled: number[] = [modelStatus.optimal, modelStatus.infeasible, modelStatus.unboundedOrInfeasible];
  return (program, cost, { start, rough, onBetter } = {}) =>
    highs.withModel(modelData(program, cost), (model) => {
      model.options.set({ ...OPTIONS, ...(rough && ROUGH) });
      if (start) {
        const indices = program.variables.flatMap(({ whole }, index) => (whole && index < start.length ? [index] : []));
        model.setSolution({ indices, values: indices.map((index) => Math.round(start[index] ?? 0)) });
      }
      const { modelStatus: status } = model.run({
        [callbackType.mipImprovingSolution]: ({ data }) => void (data.mip_solution && onBetter?.(data.mip_solution)),
      });
      const found = model.info.get('primal_solution_status') === highs.constants.solutionStatus.feasible;
      return {
        values: found ? model.getSolution().colValue : undefined,
        proved: settled.includes(status) && !(rough && found),
      };
    });
}
