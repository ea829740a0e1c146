import {
  canBeChariots,
  isFoot,
  isWorks,
  TROOP_TYPES,
  type Drill,
  type Grade,
  type Troop,
  type TroopType,
} from '../troop';
import { oneOf, type Match, type Token } from './token';

const table = <T>(spellings: [T, string][]): Map<string, T> =>
  new Map(spellings.flatMap(([value, words]) => words.split(',').map((word) => [word, value] as const)));

const CODES = table<TroopType>([
  ...TROOP_TYPES.map((type): [TroopType, string] => [type, type.toLowerCase()]),
  ['Bge', 'bg'],
  ['Cv', 'cav'],
  ['Ax', 'aux'],
]);
const NAMES = table<TroopType>([
  ['El', 'elephant,ele'],
  ['Kn', 'knight,knt,kt'],
  ['Cv', 'cavalry'],
  ['LH', 'light horse,lt horse'],
  ['Cm', 'camelry,camel'],
  ['Exp', 'expendable'],
  ['Sp', 'spear,spearmen'],
  ['Pk', 'pike,pikemen'],
  ['Bd', 'blade'],
  ['Wb', 'warband'],
  ['Ax', 'auxilia'],
  ['Bw', 'bow,bowmen'],
  ['Ps', 'psiloi'],
  ['Art', 'artillery'],
  ['WWg', 'war wagon,warwagon'],
  ['Hd', 'horde'],
  ['Gal', 'galley'],
  ['Shp', 'ship'],
  ['Bts', 'boat'],
  ['Bge', 'baggage,bag'],
]);
const DRILLS = table<Drill>([
  ['Reg', 'regular,reg,rg,r'],
  ['Irr', 'irregular,irreg,irr,irg,ir,i'],
]);
const GRADES = table<Grade>([
  ['S', 's,sup,superior'],
  ['O', 'o,0,ord,ordinary'],
  ['I', 'i,1,inf,inferior'],
  ['F', 'f,fast'],
  ['X', 'x,exception,exceptional'],
]);

const opens = oneOf('( [ {');
const closes = oneOf(') ] }');
const joinsRanks = oneOf('/ + & and');
const parts = oneOf('. - /');
const rides = oneOf('mtd mounted');
const standsAlone = oneOf('tf pf bge');

/** The type of a code such as "Kn". */
export const parseType = (code: string): TroopType | undefined => CODES.get(code.toLowerCase());

const byName = (name: string): TroopType | undefined =>
  NAMES.get(name) ?? (name.endsWith('s') ? NAMES.get(name.slice(0, -1)) : undefined);

/** The type of a code, or of a name such as "light horse". */
export const typeNamed = (words: string): TroopType | undefined => parseType(words) ?? byName(words.toLowerCase());

interface Written {
  type: TroopType;
  /** By its code, and not its name. */
  coded: boolean;
  drill?: string;
  grade?: string;
  end: number;
}

/** "RKnO", "WbF" and "IAx": a code with a drill or a grade run on to it. */
function runTogether(word: string, end: number): Written | undefined {
  if (word.length > 7) return undefined;
  for (const drill of ['', 'r', 'i', 'reg', 'irr']) {
    if (!word.startsWith(drill)) continue;
    const [rest, last] = [word.slice(drill.length), word.slice(-1)];
    const whole = CODES.get(rest);
    const type = whole ?? (GRADES.has(last) ? CODES.get(rest.slice(0, -1)) : undefined);
    if (type) return { type, coded: true, drill: drill || undefined, grade: whole ? undefined : last, end };
  }
  return undefined;
}

function typeAt(pieces: readonly Token[], at: number): Written | undefined {
  const word = pieces[at]?.word ?? '';
  const two = word === 'light' || word === 'lt' || word === 'war';
  const end = two ? at + (pieces[at + 1]?.word === '.' ? 3 : 2) : at + 1;
  const type = byName(two ? `${word} ${pieces[end - 1]?.word}` : word);
  return type ? { type, coded: false, end } : runTogether(word, end);
}

interface Graded {
  grades: string[];
  bracketed: boolean;
  end: number;
}

/** "(O)", "(X/S)" and "(X) and (O)"; or with no brackets, "O", "-O" and "X/O". */
function gradesAt(pieces: readonly Token[], start: number): Graded | undefined {
  const word = (at: number): string => pieces[at]?.word ?? '';
  const from = start + Number(parts(pieces[start]) && pieces[start]?.gap === 0);
  if (opens(pieces[from])) {
    const end = joinsRanks(pieces[from + 2]) ? from + 5 : from + 3;
    if (!closes(pieces[end - 1])) return undefined;
    if (end === from + 5) return { grades: [word(from + 1), word(from + 3)], bracketed: true, end };
    const second = joinsRanks(pieces[end]) && opens(pieces[end + 1]) && closes(pieces[end + 3]);
    return second && GRADES.has(word(end + 2))
      ? { grades: [word(from + 1), word(end + 2)], bracketed: true, end: end + 4 }
      : { grades: [word(from + 1)], bracketed: true, end };
  }
  const bare = pieces[from];
  if (!bare || !GRADES.has(bare.word) || bare.gap === 2) return undefined;
  // In "Irr Kn 1" and "Irr Exp x 2" the figure is a count.
  if (bare.kind === 'number' ? bare.gap > 0 : bare.text === 'x' && pieces[from + 1]?.kind === 'number')
    return undefined;
  return { grades: [bare.word], bracketed: false, end: from + 1 };
}

function faultOf(drill: Token | undefined, type: Token | undefined, graded: Graded | undefined): Match | undefined {
  if (!drill || drill.word.length < 3 || type?.kind !== 'word' || !graded?.bracketed) return undefined;
  if (graded.grades.some((grade) => grade.length > 2)) return undefined;
  if (!typeNamed(type.word))
    return type.word.length > 4
      ? undefined
      : [
          { kind: 'fault', reason: `“${type.text}” is not a troop type: check its spelling, as in Kn, Cv or Sp` },
          graded.end,
        ];
  const bad = graded.grades.find((grade) => !GRADES.has(grade))?.toUpperCase();
  return [{ kind: 'fault', reason: `“${bad}” is not a grade: use S, O, I, F or X` }, graded.end];
}

/** Without brackets, a word such as "Elo", "Kns" or "Knights I" must not pass for a class. */
function isSure(written: Written, graded: Graded | undefined, last: Token, counted: boolean): boolean {
  const { coded, drill = '' } = written;
  if (!graded) return coded && (drill.length > 2 || standsAlone(last));
  if (graded.bracketed) return coded || drill !== '' || !/\d/.test(graded.grades.join());
  const capital = /[SOIFX]$/.test(last.text);
  if (drill.length > 1) return coded || capital;
  if (!coded || drill) return coded;
  const shouted = last.text.length > 3 && last.text === last.text.toUpperCase();
  return counted ? capital || (written.grade ?? 's') !== 's' : capital && !shouted;
}

/** Every spelling of a class, from "Irregular Knights (Ordinary)" to "IKnO". `counted` says that a count leads it. */
export function matchClass(pieces: readonly Token[], start: number, counted: boolean): Match | undefined {
  const drill = DRILLS.has(pieces[start]?.word ?? '') ? pieces[start] : undefined;
  let at = drill ? start + (parts(pieces[start + 1]) ? 2 : 1) : start;
  let mounted = rides(pieces[at]) && (drill !== undefined || CODES.has(pieces[at + 1]?.word ?? ''));
  if (mounted) at += pieces[at + 1]?.word === '.' ? 2 : 1;
  const written = typeAt(pieces, at);
  if (!written) return drill && faultOf(drill, pieces[at], gradesAt(pieces, at + 1));
  if (drill && written.drill) return undefined;
  written.drill ??= drill?.word;

  let graded = written.grade
    ? { grades: [written.grade], bracketed: false, end: written.end }
    : gradesAt(pieces, written.end);
  if (graded?.grades.some((grade) => !GRADES.has(grade))) {
    const fault = faultOf(drill, pieces[at], graded);
    if (fault) return fault;
    graded = undefined;
  }
  let end = graded?.end ?? written.end;
  if (!isSure(written, graded, pieces[end - 1] as Token, counted)) return undefined;

  const word = (ahead: number): string => pieces[end + ahead]?.word ?? '';
  if (graded?.bracketed === false && word(0) === '/' && /^[soifx]$/.test(word(1))) {
    graded.grades.push(word(1));
    end += 2;
  }
  if (!written.drill && word(0).length > 2 && DRILLS.has(word(0)) && !matchClass(pieces, end, false))
    written.drill = pieces[end++]?.word;
  const { type } = written;
  const chariots = word(0) === 'ch' && canBeChariots(type);
  const ridesAfter = rides(pieces[end]) && isFoot(type) && pieces[end + 1]?.kind !== 'word';
  if (chariots || ridesAfter) end += word(1) === '.' && word(0) !== 'mounted' ? 2 : 1;
  mounted ||= ridesAfter;

  const [grade, rearGrade] = graded?.grades.map((each) => GRADES.get(each)) ?? [];
  const troop: Troop = { type };
  if (written.drill && !isWorks(type)) troop.drill = DRILLS.get(written.drill);
  if (grade && !isWorks(type)) troop.grade = grade;
  if (mounted && isFoot(type)) troop.mounted = true;
  if (chariots) troop.chariots = true;
  return [{ kind: 'class', troop, rearGrade }, end];
}
