import { oncePer } from '../base/arrays';
import type { Battle } from './battle';
import { invasion } from './deployment';
import { reduce } from './effects';
import type { BattleEvent, LoggedEvent, LogLine } from './events';
import { characterNotes } from './generals';
import { tell } from './log-events';
import { standings } from './standing';
import { commandLabel, makeStatus, sideName, startingState, type BattleState } from './state';
import { variantsInForce } from './variants/registry';
import { linesOf, type Lines } from './variants/variant';

/** What the player did, in a line. */
export const describe = ({ lines }: LoggedEvent): string =>
  lines.flatMap(({ text, follows }) => (follows ? [] : text)).join('; ');

function setupConsequences(state: BattleState): Lines {
  const { invader, by } = invasion(state);
  return [
    // A choice of invader is an event, with a line of its own.
    invader !== undefined &&
      state.chosenInvader === undefined &&
      `Invader: ${sideName(state, invader)}${by === 'auction' ? ', by the auction' : ''}`,
    ...variantsInForce(state).flatMap((variant) => variant.consequences?.(state) ?? []),
  ];
}

const playConsequences = (state: BattleState): Lines => [
  ...standings(state).flatMap(({ commands }) =>
    commands.map(({ command, broken }) => broken && `${commandLabel(state, command)}: demoralised`),
  ),
  state.ending && makeStatus(state),
];

/** What follows from the events so far. Each is logged when it first becomes true. */
const consequences = oncePer((state: BattleState): string[] =>
  linesOf(state.bound === 0 ? setupConsequences(state) : playConsequences(state)),
);

/** All that the log will ever say of an event, given the states on either side of it. */
export const linesFor = (before: BattleState, event: BattleEvent, after: BattleState): LogLine[] => [
  ...tell(before, event, after),
  ...consequences(after).flatMap((text) => (consequences(before).includes(text) ? [] : { text, follows: true })),
];

interface CountedLine extends LogLine {
  times?: number;
}

function add(lines: CountedLine[], line: LogLine): void {
  const earlier = lines.find(({ topic }) => topic !== undefined && topic === line.topic);
  const last = lines.at(-1);
  if (earlier) Object.assign(earlier, { text: line.text, modifiers: line.modifiers });
  else if (last?.text === line.text && last.modifiers === line.modifiers && !line.follows)
    last.times = (last.times ?? 1) + 1;
  else lines.push({ ...line });
}

/** The set-up and then each bound. */
export function logOf({ setup, events }: Battle): { title: string; lines: LogLine[] }[] {
  let state = startingState(setup);
  let lines: CountedLine[] = [...characterNotes(state), ...consequences(state)].map((text) => ({ text }));
  const parts = [{ title: 'Set-up', lines }];
  for (const event of events) {
    const next = reduce(state, event);
    // The next bound's title says that this one has ended.
    for (const line of event.lines) if (line.follows || event.type !== 'endBound') add(lines, line);
    if (next.bound > state.bound) {
      lines = [];
      parts.push({ title: makeStatus(next), lines });
    }
    state = next;
  }
  return parts.map((part) => ({
    ...part,
    lines: part.lines.map(({ text, modifiers, follows, times }) => ({
      text: times ? `${text} × ${times}` : text,
      modifiers,
      follows,
    })),
  }));
}

export const makeLog = (battle: Battle): string =>
  [
    battle.name,
    ...logOf(battle).map(({ title, lines }) =>
      [title, ...lines.map(({ text, modifiers }) => `  ${text}${modifiers ? ` (${modifiers})` : ''}`)].join('\n'),
    ),
  ].join('\n\n') + '\n';
