import { EMPTY_RULE_BOOK, type RuleBook } from '@shared/battle/rule-book';
import { useAwaited } from './awaited';
import { readRecord } from './database';
import { History } from './history';
import type { Edit } from './library';
import { Store, useStore } from './store';
import { write } from './writes';

const store = new Store(EMPTY_RULE_BOOK);
let loading: Promise<void> | undefined;

export const ruleBookHistory = new History();

export const loadRuleBook = (): Promise<void> =>
  (loading ??= readRecord<RuleBook>('ruleBook', 'mine').then((stored) => stored && store.set(stored)));

/** Only once `loadRuleBook` has resolved. */
export const editRuleBook: Edit<RuleBook> = (label, change, merge) => {
  const show = (version: RuleBook) => (): void => {
    write('ruleBook', 'mine', version);
    store.set(version);
  };
  ruleBookHistory.perform({ label, merge, undo: show(store.get()), redo: show(change(store.get())) });
};

/** Undefined until it has been read. */
export function useRuleBook(): RuleBook | undefined {
  const loaded = useAwaited(loadRuleBook());
  const ruleBook = useStore(store);
  return loaded && ruleBook;
}
