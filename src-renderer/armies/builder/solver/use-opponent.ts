import { useEffect, useRef, useState } from 'react';
import type { Army } from '@shared/army/army';
import type { Explanation } from '@shared/solver/explain';
import { runSolver, warmSolver } from '../../../workers/run-solver';

interface Opponent {
  /** Undefined while no opponent is wanted. */
  seed?: string;
  setSeed: (seed: string) => void;
  want: (wanted: boolean) => void;
  draw: (army: Army, seed: string, onDrawn: (army: Army) => void) => void;
  drawing: boolean;
  explanation?: Explanation;
}

/** Short enough to read out to the other player. */
const newSeed = (): string => String(1000 + Math.floor(Math.random() * 9000));

/** Draws a random army. The search, and its reason for failing, are dropped when `setup` changes. */
export function useOpponent(setup: string): Opponent {
  const [seed, setSeed] = useState<string>();
  const [state, setState] = useState<{ drawing: boolean; explanation?: Explanation }>();
  const cancel = useRef<() => void>(undefined);
  useEffect(
    () => () => {
      cancel.current?.();
      setState(undefined);
    },
    [setup, seed],
  );
  return {
    seed,
    setSeed,
    want: (wanted) => {
      if (wanted) warmSolver();
      setSeed(wanted ? newSeed() : undefined);
    },
    draw: (army, from, onDrawn) => {
      const seed = from.trim();
      if (army.game === 'DBA')
        return void import('@shared/solver/random-dba').then(({ randomDbaArmy }) => onDrawn(randomDbaArmy(army, seed)));
      cancel.current?.();
      setState({ drawing: true });
      cancel.current = runSolver({ kind: 'opponent', army, seed }, ({ proposals: [drawn], explanation }) =>
        drawn ? onDrawn(drawn.army) : setState({ drawing: false, explanation }),
      );
    },
    drawing: false,
    ...state,
  };
}
