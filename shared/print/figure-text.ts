import { capitalise } from '../base/words';
import { makeValue, markOf, type Figure, type NumberFigure } from '../battle/rulesets/figure';
import { canShoot } from '../battle/rulesets/ruleset';
import { makeWhen } from '../battle/rulesets/write-figures';
import { standings } from '../battle/standing';
import { allElements, type BattleState } from '../battle/state';
import { variantsInForce } from '../battle/variants/registry';
import { DBA_ELEMENTS } from '../lists/model/dba-list';
import { includes, narrowed, narrowedWords, type PrintedGame } from './game';
import type { Column, Row } from './typeset/table';
import { bold, grey, joined, type Run, type Text } from './typeset/text';
import { widthOf } from './typeset/widths';

const BLANK_LENGTHS: Record<Figure['kind'], number> = { number: 4, distance: 6, yesNo: 6, troops: 12, words: 18 };
export const NUMBER_BLANK = '_'.repeat(BLANK_LENGTHS.number);

export const blankFor = ({ kind }: Figure): Run => grey('_'.repeat(BLANK_LENGTHS[kind]));

/** In bold, with its mark, or else a blank. A distance is `bare` where its column names the unit. */
export function numberText({ distances }: PrintedGame, figure: Figure | undefined, bare = false): Run {
  if (!figure) return grey('–');
  if (figure.value === undefined) return blankFor(figure);
  if (figure.kind !== 'distance') return bold(makeValue(figure) + markOf(figure));
  const distance = (bare ? distances.number : distances.make)(figure.value);
  return bold((figure.column && figure.value === 0 ? 'no' : distance) + markOf(figure));
}

/** "all but Ps" for "any except Ps". */
const shortened = (set: string): string => set.replace(/^any except/, 'all but').replace(/^any$/, 'all');

/** The enemies that a figure names, as far as they are there. */
function enemiesText({ ruleset, enemies }: PrintedGame, figure: Figure): Text {
  if (figure.value === undefined) return blankFor(figure);
  return shortened(narrowed(ruleset, enemies, String(figure.value)) || 'none') + markOf(figure);
}

/** The rules for allies and for outsize armies, where there are none. */
function isMoot(state: BattleState, { key }: Figure): boolean {
  if (key.startsWith('allies.')) return !allElements(state).some(({ contingent }) => contingent);
  return key === 'victory.share' && standings(state).every(({ equivalents }) => equivalents <= 2 * DBA_ELEMENTS);
}

const isOnlyWhenShotAt = (figure: Figure): boolean =>
  figure.kind === 'number' &&
  (figure.column === 'shotAt' || (figure.modifier ?? figure.grading)?.parts?.join() === 'shotAt');

/** Whether it could come up in this game. */
export function applies({ ruleset, troops, enemies, state }: PrintedGame, figure: Figure): boolean {
  if (state && enemies && isMoot(state, figure)) return false;
  if (isOnlyWhenShotAt(figure) && enemies?.every((base) => !canShoot(ruleset, base))) return false;
  const against = figure.kind === 'troops' && figure.countsAs ? figure.value : figure.against?.value;
  return includes(ruleset, troops, figure.troops) && includes(ruleset, enemies, against ?? 'any');
}

function conditionsOf(game: PrintedGame, { against, spares, goingRule, modifier, label }: NumberFigure): Text[] {
  const { ruleset, troops, enemies } = game;
  const going = goingRule?.value !== false && makeWhen({ going: modifier?.going }, ruleset.badGoing);
  const spared = spares && (spares.value === undefined || narrowed(ruleset, troops, spares.value));
  const doubt = against?.value === undefined && against?.about;
  // Sparing all but a few is better said as falling on those few.
  const only = typeof spared === 'string' && /^any except (.*)/.exec(spared)?.[1];
  return [
    against &&
      !label.endsWith(`by ${against.value}`) &&
      !(against.value?.startsWith('any') && narrowed(ruleset, enemies, against.value) === 'any') &&
      (doubt
        ? includes(ruleset, enemies, doubt) && [`v ${narrowed(ruleset, enemies, doubt)}? `, grey(NUMBER_BLANK)]
        : ['v ', enemiesText(game, against)]),
    going && going + markOf(goingRule),
    spared &&
      (spared === true ? ['not ', blankFor(spares)] : (only ? `only ${only}` : `not for ${spared}`) + markOf(spares)),
  ];
}

/** "Pk: a second rank". It starts with who has it, where the label leaves that in doubt. */
function modifierLabel({ ruleset, troops }: PrintedGame, { label, modifier, topic, troops: set }: NumberFigure): Text {
  const named = label.toLowerCase().includes(set.toLowerCase());
  const plain = /^any\b|Camp/.test(set) || (named && (topic !== 'support' || set === set.toLowerCase()));
  if (!modifier || plain) return label;
  const what = label
    .replace(` of ${set}`, '')
    .replace(/, against .*/, '')
    .replace(/^[A-Z](?=[a-z]{2}| )/, (first) => first.toLowerCase());
  const who = `${capitalise(narrowed(ruleset, troops, set))}: `;
  return [topic === 'support' ? bold(who) : who, what];
}

const ADDED: Column[] = [{ ems: 2.8, align: 'right' }, {}];

/** The figure is to the right, and as wide as it needs. */
const labelled = (label: string, figure: Run): Pick<Row, 'cells' | 'columns'> => ({
  columns: [{}, { ems: widthOf(figure.text, 'bold', 1) + 1, align: 'right' }],
  cells: [label, figure],
});

function cellsOf(game: PrintedGame, figure: Figure): Pick<Row, 'cells' | 'columns'> {
  const { label, value } = figure;
  if (figure.kind === 'distance') return labelled(label, numberText(game, figure));
  if (figure.kind === 'yesNo') {
    const answer = value === undefined ? ['? ', blankFor(figure)] : [!value && bold(': no'), markOf(figure)];
    return { cells: [[label, answer]] };
  }
  if (figure.kind === 'troops' && figure.countsAs) return { cells: [[`${label} `, enemiesText(game, figure)]] };
  if (figure.kind !== 'number') {
    const words = figure.kind === 'troops' ? narrowed(game.ruleset, game.troops, figure.value ?? '') || 'none' : value;
    const lead = figure.kind === 'words' && /^[A-Z].*\.$/.test(figure.value ?? '') ? `${label}: ` : `${label} `;
    return { cells: [[bold(lead), value === undefined ? blankFor(figure) : `${words}${markOf(figure)}`]] };
  }
  const isCost = figure.topic === 'pips' && figure.key.startsWith('pips.');
  if (!figure.signed && !isCost) return labelled(label, numberText(game, figure));
  const words = joined([modifierLabel(game, figure), ...conditionsOf(game, figure)], ', ');
  return { columns: ADDED, cells: [numberText(game, figure), words] };
}

/** Any figure as a line of a table, so that one added to a ruleset is printed without more ado. */
export const figureRow = (game: PrintedGame, figure: Figure): Row => ({
  ...cellsOf(game, { ...figure, label: narrowedWords(game.ruleset, game.enemies, figure.label) }),
  barred: variantsInForce(game).some(({ title, always }) => !always && title === figure.from),
});

export const figureRows = (game: PrintedGame, figures: readonly Figure[]): Row[] =>
  figures.filter((figure) => applies(game, figure)).map((figure) => figureRow(game, figure));
