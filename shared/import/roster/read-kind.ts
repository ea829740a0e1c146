import { only } from '../../base/arrays';
import { worksIn } from '../../lists/read/describe-troop';
import type { ElementKind } from '../../troops/element';
import { possibleClasses, whatClassLacks } from '../../troops/parse-class';
import { oneOf, textOf } from '../../troops/tokens/token';
import { canBeChariots, DRILLS, isFoot, isWorks, makeClass } from '../../troops/troop';
import type { Troop, TroopExtras } from '../../troops/troop';
import { CHARIOTS, classChoice, MOUNTED, ONLY_A_NAME, Question } from './answers';
import { joinsRanks } from './pieces';
import { looseWords, nearChariots, nearMounted, wordForDrill } from './slips';
import { hasKey, isCount, isWord, type Term, type Terms } from './terms';
import type { Row } from './written-troops';

/** Fills in what a class leaves out, where only one class fits the table or the price, and otherwise asks. */
export function settleClass(row: Row, written: Troop, priced: (troop: Troop) => boolean): Troop {
  if (written.type === 'Bge') return { type: 'Bge' };
  const possible = possibleClasses(written);
  const fitting = only(possible) ?? (written.grade && only(possible.filter(priced)));
  if (!fitting) return row.ask(whatClassLacks(written), possible, classChoice);
  const other = !written.drill && fitting.drill && DRILLS.find((drill) => drill !== fitting.drill);
  const word = other && wordForDrill(row, other);
  if (!other || !word) return fitting;
  const reason = `“${word.text}” may mean ${other}, but the prices point to ${makeClass(fitting)}: choose the class`;
  return row.ask(reason, [fitting, { ...fitting, drill: other }], classChoice);
}

export interface Ranks {
  rear?: Troop;
  rearCount?: number;
  /** The row holds whole double bases, or else only the rear rank of another row's. */
  doubled: boolean;
  rearRank: boolean;
  optional: boolean;
}

/** What a row says of double bases. It may have two classes only if they are the ranks of one. */
export function takeRanks(row: Row): Ranks {
  const { terms, classes, classAt, label, written } = row;
  const [first, second] = classes as [Term<'class'>, Term<'class'>?];
  const gap = second ? terms.slice(classAt + 1, terms.indexOf(second)) : [];
  if (terms.some((term, at) => term.word === 'or' && at > classAt && (gap.includes(term) || !isWord(terms[at + 1]))))
    throw new Question('it gives alternatives, as a list does: write only the class that you took');
  const doubled = row.takeKey('doubled');
  if (classes.length > 2 || (second && !joinsRanks(gap) && !(doubled && isCount(gap.at(-1)))))
    throw new Question('it has several classes: give each its own number of elements');
  row.take(gap.filter((term) => !isWord(term) || term.key === 'joiner'));

  const { drill, mounted, type } = first.troop;
  const behind = second?.troop ?? (first.rearGrade && { type, grade: first.rearGrade });
  const marksRear = row.takeKey('rear') || (doubled && row.take(terms.filter(({ word }) => word === 'behind')));
  const rearRank = !behind && (marksRear || hasKey(label, 'rear') || written.rank === 'rear');
  const single = row.takeKey('front') || hasKey(label, 'front') || rearRank || written.rank !== undefined;
  return {
    rear: behind && { ...(drill && { drill }), ...(mounted && { mounted }), ...behind },
    rearCount: gap.findLast(isCount)?.value,
    doubled: doubled && !single,
    rearRank,
    optional: (behind !== undefined || doubled) && row.takeKey('optional'),
  };
}

/** The rear rank, if the row is of double bases. It is like the front unless it is given; but Bw(X) stand before other bows. */
export function settleRear(row: Row, front: Troop, ranks: Ranks, countsPairs: boolean): ElementKind['rear'] {
  const mixed = front.type === 'Bw' && front.grade === 'X';
  if (!ranks.rear && (ranks.rearRank || !(countsPairs || (ranks.doubled && !mixed)))) return undefined;
  const written = ranks.rear ? { drill: front.drill, ...ranks.rear } : mixed ? { ...front, grade: undefined } : front;
  const possible = possibleClasses(written);
  const troop =
    only(possible) ??
    row.ask('the rear rank of these double bases has no full class: choose one', possible, classChoice);
  return { troop, ...(ranks.optional && { optional: true }) };
}

function extraIn(terms: Terms, troop: Troop): TroopExtras | undefined {
  if (canBeChariots(troop.type) && hasKey(terms, 'chariots')) return { chariots: true };
  if (isFoot(troop.type) && hasKey(terms, 'mounted')) return { mounted: true };
  const works = isWorks(troop.type) && worksIn(textOf(terms.filter(({ key }) => key !== 'quoted')), troop)?.works;
  return works ? { works } : undefined;
}

/** "Mountd" would pass for a name, and the troops would cost too little. */
function askOfExtra(row: Row, { type }: Troop): TroopExtras | undefined {
  if (!isFoot(type) && !canBeChariots(type)) return undefined;
  const [isNear, choice, extra] = isFoot(type)
    ? [nearMounted, MOUNTED, { mounted: true as const }]
    : [nearChariots, CHARIOTS, { chariots: true as const }];
  const slip = looseWords(row).find(isNear);
  if (!slip) return undefined;
  const reason = `“${slip.text}” may mean ${choice.label.toLowerCase()}: choose what is meant`;
  return row.ask(reason, [choice, ONLY_A_NAME], (id) => id) === choice ? extra : undefined;
}

const isAbbreviation = oneOf('ch lch hch mtd mntd');

/** Chariots, mounts or the kind of works: `marked` on the class, or only `hinted` at by the name. */
export function takeExtras(row: Row, troop: Troop): { marked?: TroopExtras; hinted?: TroopExtras } {
  const { label, before, after } = row;
  const marks = [...after, ...before.filter(isAbbreviation)];
  const marked = extraIn(marks, troop);
  if (marked && !marked.works) row.takeKey(marked.chariots ? 'chariots' : 'mounted', marks);
  // Works with no other name are named by their kind.
  if (marked?.works && [...label, ...before].some(isWord))
    row.take(marks.filter((term) => isWord(term) && term.key !== 'untaken'));
  if (marked || troop.chariots || troop.mounted) return { marked };
  const hinted = extraIn([...label, ...before], troop);
  return hinted ? { hinted } : { marked: askOfExtra(row, troop) };
}

/** Both ranks of a double base ride, if either does. */
export function withExtra(kind: ElementKind, extra?: TroopExtras): ElementKind {
  if (!extra) return kind;
  const rear = kind.rear && extra.mounted && { rear: { ...kind.rear, troop: { ...kind.rear.troop, ...extra } } };
  return { ...kind, troop: { ...kind.troop, ...extra }, ...rear };
}
