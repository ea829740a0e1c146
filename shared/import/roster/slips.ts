import { editDistance } from '../../base/words';
import type { Drill } from '../../troops/troop';
import { isWord, type Term } from './terms';
import type { Row } from './written-troops';

const swapsTwo = (word: string, meant: string): boolean =>
  [...meant].some((letter, at) => word === meant.slice(0, at) + meant.charAt(at + 1) + letter + meant.slice(at + 2));

/** One letter wrong, or two changed over. The first must be right, or half of all names would be slips. */
const isSlip = (word: string, meant: string): boolean =>
  word[0] === meant[0] &&
  word !== meant &&
  Math.abs(word.length - meant.length) < 2 &&
  (swapsTwo(word, meant) || editDistance(word, meant) === 1);

/** Makes a test for a slip of any of `long`, or for one of `listed`. Short words are listed, as real ones lie too near. */
function slipOf(long: string, listed = ''): (term: Term) => boolean {
  const [meant, known] = [long.split(' '), listed.split(' ')];
  return (term) =>
    isWord(term) &&
    !term.key &&
    !/['’]/.test(term.word) &&
    (known.includes(term.word) || (!meant.includes(term.word) && meant.some((each) => isSlip(term.word, each))));
}

export const nearGeneral = slipOf('general generals subgeneral subgen', 'genl gnl');
export const nearCinC = slipOf('', 'cinq cinnc ciinc cincc cnic cinv cimc');
export const nearAlly = slipOf('allied allies allygeneral', 'aly alley allly aally alyl alli allie');
export const nearMounted = slipOf('mounted', 'mnted mtnd mted mdt');
export const nearChariots = slipOf('chariot chariots');
export const nearUntaken = slipOf('optional reserve reserves unused removed omitted excluded', 'sapre spaer');

const NEAR_DRILL: Record<Drill, (term: Term) => boolean> = {
  Reg: slipOf('regular', 'regular regulars reg regs regl regg rge rgl'),
  Irr: slipOf('irregular irreg', 'irregular irregulars irreg irr irrr iir'),
};

/** The words of a row that nothing has read, and that would end in its name or a remark. */
export const looseWords = (row: Row): Term[] => [...row.label, ...row.left()].filter(isWord);

/** A word that stands apart from the class, or is misspelt, and means this drill. */
export const wordForDrill = (row: Row, drill: Drill): Term | undefined => looseWords(row).find(NEAR_DRILL[drill]);
