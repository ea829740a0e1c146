import { useRef, useState } from 'react';
import type { Battle } from '@shared/battle/battle';
import type { BattleEvent } from '@shared/battle/events';
import { describe } from '@shared/battle/log';
import { record, stateOf, undoLast } from '@shared/battle/reducer';
import type { History } from '../storage/history';
import type { OpenDocument } from '../storage/editable';
import { Store, useStore } from '../storage/store';
import type { Table } from './table';

const labels = new WeakMap<BattleEvent, string>();

/** Undo takes the last event off the log, so it works as far back as the battle goes, even after a reload. */
export function useLog({
  store,
  edit,
}: OpenDocument<Battle>): Table & { history: Pick<History, 'labels' | 'undo' | 'redo'> } {
  const battle = useStore(store);
  const [undone, setUndone] = useState<BattleEvent[]>([]);
  const merging = useRef<string>(undefined);
  const push = (event: BattleEvent, onto: (current: Battle) => Battle = (current) => current): void =>
    edit(event.type, (current) => {
      const before = onto(current);
      const after = record(before, event);
      labels.set(event, `“${describe(stateOf(before), event, stateOf(after))}”`);
      return after;
    });
  const act: Table['act'] = (event, merge) => {
    push(event, merge !== undefined && merge === merging.current ? undoLast : undefined);
    merging.current = merge;
    setUndone([]);
  };
  const [last, next] = [battle.events.at(-1), undone.at(-1)];
  const labelOf = (event: BattleEvent | undefined): string | undefined =>
    event && (labels.get(event) ?? 'the last step');
  const shown = { undo: labelOf(last), redo: labelOf(next) };
  const undo = (): void => {
    if (!last) return;
    merging.current = undefined;
    edit('undo', undoLast);
    setUndone([...undone, last]);
  };
  const redo = (): void => {
    if (!next) return;
    push(next);
    setUndone(undone.slice(0, -1));
  };
  return { battle, state: stateOf(battle), act, history: { labels: new Store(shown), undo, redo } };
}
