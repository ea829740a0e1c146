import { fail, ok, type Result } from '../../base/result';
import type { Period } from '../../base/year';
import { typeNamed } from '../../troops/tokens/match-class';
import { isCinC, oneOf, textOf, type Token } from '../../troops/tokens/token';
import type { Condition, Need, Test } from '../model/condition';
import { isFigure, isOr, nameOf, trimmed, wordsOf } from './line-tokens';
import { needOf } from './choice-kinds';
import { datesAt, isYear, opensDate, type Era } from './parse-dates';

/** A date or a name, and the word that joins it to the one before. */
interface Item {
  joint?: 'or' | 'and';
  test: Need | { kind: 'dates'; period: Period };
  outside?: boolean;
}

const opensProviso = oneOf('if unless when whenever against provided without');
const isException = (token: Token): boolean => isExcepting(token) || token.word === 'other than';
const isExcepting = oneOf('except excepting excluding not never neither');
const isEveryone = oneOf(
  'all any anyone anybody everyone everybody other others army armies general generals leader leaders commander commanders for but ,',
);
const isWhose = oneOf('those army armies');
const tellsOfLeader = oneOf('if when the is led commanded by army');
const isAnd = oneOf(', ; & and but /');
const namesRegion = oneOf('in outside');
const namesLeader = oneOf('under');
const isIdle = oneOf('only with for : ( )');

const isDrill = oneOf('regular irregular reg irr');
const isSeason = oneOf('spring summer autumn winter');
const isVague = oneOf('century centuries from');

const joined = (kind: 'all' | 'any', of: Test[]): Test => (of.length === 1 ? (of[0] as Test) : { kind, of });
const badDate = (tokens: readonly Token[]): string =>
  `the date in “${wordsOf(tokens)}” is not understood: write it as “before 1200 AD” or “from 300 BC to 250 BC”`;

/** The names in "if the C-in-C is Dorvan" or "if led by Dorvan or Melkas". */
function leadersIn(words: readonly Token[]): string[] | undefined {
  const leads = (token: Token): boolean => isCinC(token) || /^(?:led|commanded)$/.test(token.word);
  const names = trimmed(words.filter((token) => !leads(token) && !tellsOfLeader(token)));
  const named =
    names.length > 0 &&
    names.every(
      (token) =>
        isOr(token) ||
        (token.kind === 'word' && /^\p{Lu}\p{Ll}{2}|^[IVX]+$/u.test(token.text) && !typeNamed(token.word)),
    );
  return words.some(leads) && named && !names.some((token) => isDrill(token)) ? textOf(names).split(' or ') : undefined;
}

/** In "Western or Eastern armies" the noun is the first name's too. */
function shareNouns(items: readonly Item[]): void {
  for (let at = items.length - 1; at > 0; at--) {
    const [item, { test, joint }] = [items[at - 1], items[at]] as [Item, Item];
    const noun = joint && test.kind === 'subList' && !test.bare ? / \p{Ll}+$/u.exec(test.name)?.[0] : undefined;
    if (noun && 'bare' in item.test && item.test.bare === 'unclear') item.test = needOf(item.test.name + noun);
  }
}

function itemsOf(tokens: readonly Token[], era: Era): Result<Item[]> {
  const items: Item[] = [];
  let joint: Item['joint'];
  let lead: Token | undefined;
  const add = (test: Item['test'], denied = false): void => {
    items.push({ joint, test, outside: denied || (test.kind === 'region' && lead?.word === 'outside') });
    joint = undefined;
  };
  const startsDate = (at: number): boolean => opensDate(tokens, at) || isYear(tokens[at]);
  const until = (start: number, ends: (token: Token, at: number) => boolean): Token[] => {
    const end = tokens.findIndex((token, at) => at > start && ends(token, at));
    return tokens.slice(start, end < 0 ? undefined : end);
  };

  for (let at = 0; at < tokens.length;) {
    const token = tokens[at] as Token;
    const dates = datesAt(tokens, at, era);
    if (dates) {
      if (!dates.period.ok) return dates.period;
      if (dates.bare && items.at(-1)?.test.kind !== 'dates') return fail(badDate(tokens));
      add({ kind: 'dates', period: dates.period.value });
      [at, lead] = [dates.end, undefined];
    } else if (isWhose(token) && tokens[at + 1]?.word === 'of') at += 2;
    else if (/^(?:led|commanded)$/.test(token.word) && tokens[at + 1]?.word === 'by') [at, lead] = [at + 2, token];
    else if (opensProviso(token)) {
      const words = until(at, (_, index) => opensDate(tokens, index));
      const leaders = leadersIn(words);
      if (leaders) {
        for (const name of leaders) {
          add({ kind: 'leader', name });
          joint = 'or';
        }
        [at, joint] = [at + words.length, undefined];
        continue;
      }
      const negates = words.some((word) => isException(word) || word.word === 'unless');
      if (negates && at + words.length < tokens.length)
        return fail('its dates do not all hold for the whole condition: write it as separate conditions');
      // "If after 1200 AD" leaves nothing to tick.
      const name = trimmed(words).filter((word, index, all) => index < all.length - 1 || !(isOr(word) || isAnd(word)));
      if (name.length > 1) add({ kind: 'proviso', name: textOf(name) });
      else if (!isYear(tokens[at + 2]))
        return fail(`“${token.text}” is not followed by what it depends on: finish the condition`);
      at += Math.max(1, name.length);
    } else if (isOr(token) || isAnd(token) || isIdle(token) || namesRegion(token) || namesLeader(token)) {
      if (isOr(token)) joint = 'or';
      else if (isAnd(token)) joint ??= 'and';
      else if (!isIdle(token)) lead = token;
      at++;
    } else {
      const name = until(
        at,
        (next, index) =>
          [isOr, isAnd, opensProviso, namesRegion, namesLeader].some((test) => test(next)) ||
          next.word === 'only' ||
          next.word === '(' ||
          (startsDate(index) && next.gap > 0),
      );
      if (name.some((word, index) => isVague(word) || isFigure(word, index, name))) return fail(badDate(tokens));
      const odd = name.find(({ kind }) => kind !== 'word' && kind !== 'sign' && kind !== 'role' && kind !== 'number');
      if (odd) return fail(`“${odd.text}” is not understood in a condition: give only dates, a region or a leader`);
      const words = nameOf(name.filter(({ word }) => word !== ')'));
      // In "Orm in Italy or Sig in Sicily" the second case starts afresh.
      if (joint === 'or' && namesRegion(tokens[at + name.length]) && items.some(isWho)) lead = undefined;
      const own = words.replace(/^non-\s*/i, '');
      // A season rules out no region.
      const kind = isSeason(name[0]) && name.length === 1 ? 'proviso' : namesRegion(lead) ? 'region' : 'leader';
      if (own) add(lead ? { kind, name: own } : needOf(own), own !== words);
      at += name.length;
    }
  }
  shareNouns(items);
  return items.length > 0 ? ok(items) : fail('the condition is empty: add its dates, region or leader');
}

/** "after X and before Y" is one period. */
function narrowed(last: Item | undefined, item: Item): Period | undefined {
  if (last?.test.kind !== 'dates' || item.test.kind !== 'dates' || item.joint === 'or') return undefined;
  const halves = [last.test.period, item.test.period];
  const both: Period = { ...halves[0], ...halves[1] };
  const open = halves.every((half) => Object.keys(half).length === 1);
  return open && both.from !== undefined && both.to !== undefined && both.from <= both.to ? both : undefined;
}

const isWho = ({ test }: Item): boolean => test.kind === 'leader' || test.kind === 'subList';

/** Like items that are joined are alternatives. "A before X or B after Y" is two cases, and either will do. */
function casesOf(items: readonly Item[]): Test {
  const cases: Item[][][] = [];
  for (const item of items) {
    const current = cases.at(-1) ?? [];
    const run = current.at(-1) ?? [];
    const last = run.at(-1);
    const alike = (other: Item | undefined): boolean =>
      other?.test.kind === item.test.kind || (!!other && !!item.joint && isWho(other) && isWho(item));
    const period = narrowed(last, item);
    if (last && period) last.test = { kind: 'dates', period };
    else if (alike(last) && (item.test.kind !== 'proviso' || item.joint === 'or')) run.push(item);
    else if (!last || item.joint === 'or' || (item.joint && item.test.kind !== 'proviso' && current.flat().some(alike)))
      cases.push([[item]]);
    else current.push([item]);
  }
  const anyOf = (run: Item[]): Test => {
    const tests = run.map(({ test }) => test);
    if (run.every(({ outside }) => outside)) return { kind: 'none', of: tests };
    return joined(
      'any',
      run.map(({ test, outside }): Test => (outside ? { kind: 'none', of: [test] } : test)),
    );
  };
  return joined(
    'any',
    cases.map((runs) => joined('all', runs.map(anyOf))),
  );
}

/** "Only after 1250 AD:" and "After 1250 AD only:" are both "after 1250 AD". */
export function conditionText(tokens: readonly Token[]): string {
  const words = trimmed(trimmed(tokens).filter(({ word }) => word !== 'only'));
  const [first] = words;
  const named =
    first?.kind === 'word' && !opensDate(words, 0) && ![namesRegion, namesLeader, isEveryone].some((is) => is(first));
  const text = textOf(words);
  const lowered = named ? text : text.charAt(0).toLowerCase() + text.slice(1);
  return /^(?:all|any|every)/.test(lowered)
    ? `for ${lowered}`
    : /^except /.test(lowered)
      ? `for all ${lowered}`
      : lowered;
}

/** Reads "Only in the lowlands after 1250 AD:" or "All except Dorvan before 350 BC:". */
export function parseCondition(written: readonly Token[], era: Era): Result<Condition> {
  const tokens = trimmed(written);
  const proviso = tokens.findIndex(opensProviso);
  const cut = tokens.findIndex(
    (token, at) =>
      (isException(token) || (token.word === 'but' && at > 0 && tokens.slice(0, at).every(isEveryone))) &&
      (proviso < 0 || at < proviso),
  );
  const rule = cut < 0 ? tokens : tokens.slice(0, cut);
  const general = cut >= 0 && rule.every((token) => isEveryone(token) || token.word === 'only');
  const tests: Test[] = [];
  for (const part of [...(general ? [] : [rule]), ...(cut < 0 ? [] : [tokens.slice(cut + 1)])]) {
    const items = itemsOf(part, era);
    if (!items.ok) return items;
    tests.push(part === rule ? casesOf(items.value) : { kind: 'none', of: [casesOf(items.value)] });
  }
  return ok({ text: conditionText(tokens), test: joined('all', tests) });
}
