import { useCallback, useState, type ReactElement } from 'react';
import { battleName, SIDES, type Battle } from '@shared/battle/battle';
import type { Measure } from '@shared/battle/field';
import { stateOf } from '@shared/battle/reducer';
import { EMPTY_RULE_BOOK } from '@shared/battle/rule-book';
import { sideName } from '@shared/battle/state';
import { battleSheet } from '@shared/print/battle-sheet';
import { cardSheet } from '@shared/print/card-sheet';
import type { Paper } from '@shared/print/page';
import { CARD_CHOICES, type CardChoice } from '../house-rules/CardsDialog';
import { MeasureFields } from '../house-rules/MeasureFields';
import { PrintDialog } from '../print/PrintDialog';
import { useRuleBook } from '../storage/rule-book';
import { Select } from '../ui/fields';

export function BattlePrintDialog({ battle, onClose }: { battle: Battle; onClose: () => void }): ReactElement {
  const state = stateOf(battle);
  const ruleBook = useRuleBook() ?? EMPTY_RULE_BOOK;
  const [choice, setChoice] = useState('both');
  const [measure, setMeasure] = useState<Measure>(state.field);
  const cards = choice in CARD_CHOICES ? CARD_CHOICES[choice as CardChoice] : undefined;
  const options: (readonly [string, string])[] = [
    ['both', 'Battle sheet, both sides'],
    ...SIDES.map((side) => [String(side), `Private sheet, ${sideName(state, side)}`] as const),
    ...Object.entries(CARD_CHOICES).map(([key, { label }]) => [key, label] as const),
  ];
  const define = useCallback(
    (paper: Paper) =>
      cards
        ? cardSheet({ game: state.game, rules: state.rules, state, measure, ruleBook }, paper, cards.set, cards.layout)
        : battleSheet(
            battle,
            paper,
            SIDES.find((side) => String(side) === choice),
          ),
    [battle, state, choice, cards, measure, ruleBook],
  );
  const name = `${options.find(([key]) => key === choice)?.[1]} - ${battleName(battle)}`;
  return (
    <PrintDialog title="Sheets and cards" name={name} define={define} onClose={onClose}>
      <div className="row print-choices">
        <Select label="What to print" value={choice} options={options} onChange={setChoice} />
        {cards && (
          <MeasureFields
            game={state.game}
            measure={measure}
            onChange={(changes) => setMeasure({ ...measure, ...changes })}
          />
        )}
      </div>
    </PrintDialog>
  );
}
