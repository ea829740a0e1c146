import { FACES } from '../../base/dice';
import { percent, scoresOf } from '../../battle/rulesets/fight';
import type { Column, Table } from '../typeset/table';
import { bold, grey, type Text } from '../typeset/text';

const TOTALS = [0, 1, 2, 3, 4, 5, 6, 7];
const COLUMNS: Column[] = [{ ems: 7 }, ...TOTALS.map((): Column => ({ align: 'centre' }))];

function chances(own: number, enemy: number): Text {
  const scores = FACES.d6.flatMap((mine) => FACES.d6.map((theirs) => scoresOf([own + mine, enemy + theirs])[1]));
  const doubled = scores.filter((score) => score === 'doubled').length;
  const won = doubled + scores.filter((score) => score === 'beaten').length;
  return [`${percent(won)}`, grey(' / '), bold(`${percent(doubled)}`)];
}

export const oddsTable = (): Table => ({
  title: 'Odds',
  aside: 'Your % chance to win / to double, from each side’s total factor',
  rows: [
    { head: true, columns: COLUMNS, cells: [' Theirs', ...TOTALS.map((total) => bold(`${total}`))] },
    ...TOTALS.map((own) => ({
      columns: COLUMNS,
      keep: true,
      cells: [[' Yours ', bold(`${own}`)], ...TOTALS.map((enemy) => chances(own, enemy))],
    })),
  ],
});
