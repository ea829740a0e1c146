import { EMPTY_RULE_BOOK, type RuleBook } from '@shared/battle/rule-book';
import { singleRecord, useRecord } from './single-record';

const ruleBook = singleRecord('ruleBook', 'mine', EMPTY_RULE_BOOK);

export const { load: loadRuleBook, edit: editRuleBook, history: ruleBookHistory } = ruleBook;
export const useRuleBook = (): RuleBook | undefined => useRecord(ruleBook);
