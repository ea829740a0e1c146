import { fail, ok, type Result } from '../../base/result';
import { CLASSIC, surcharge, tablePrice } from '../../troops/price';
import { isKind, type Token } from '../../troops/tokens/token';
import { countsAsElement, makeTroop, type Role } from '../../troops/troop';
import { isAll, type Limit } from '../model/limit';
import type { Choice, TroopLine } from '../model/list';
import type { Unplaced } from './entry';
import { isClass, isDash, isOr, isPrice, nameOf, trimmed, wordsOf } from './line-tokens';
import { parseChoices, type ReadChoices } from './parse-choices';
import { parseAmounts } from './parse-limit';
import type { Proviso } from './parse-provisos';

const NO_CLASS = 'it has no troop class: add one, such as Irr Kn (O), or keep the line as a note';
const NO_LIST = 'allies need the name of their list, as in “Fen allies - List: Fenfolk”';
/** More elements than this are no line of generals, whatever its name. */
const MOST_GENERALS = 4;

export interface Named extends ReadChoices {
  name: Token[];
}

/** Where a name ends: at a dash or a colon, or else at a column's gap, or at the "up to 1/3" of its first class. */
export function nameEnd(tokens: readonly Token[]): number {
  const first = tokens.findIndex((token) => isClass(token) || token.word === 'as above');
  // In "Knights (S) - Irr Kn (S)" the first class is the name.
  const repeats =
    isClass(tokens[first]) &&
    tokens[first + 1]?.word === '-' &&
    isClass(tokens[first + 2]) &&
    !(tokens[first] as Token<'class'>).troop.drill;
  const head = tokens.slice(0, repeats ? first + 2 : first < 0 ? undefined : first);
  const parted = head.findIndex(
    (token, at) => at > 0 && (isDash(token, at, tokens) || token.word === ':' || isPrice(token)),
  );
  if (parted >= 0) return parted;
  const column = head.findIndex(({ gap }, at) => at > 0 && gap === 2);
  if (column >= 0) return column;
  const portion = head.findIndex(({ kind, word }, at) => {
    const words = head.slice(word === 'either' ? at + 1 : at);
    return !(kind === 'number' && words.length === 1) && parseAmounts(words) !== undefined;
  });
  return portion < 0 ? head.length : portion;
}

/** Reads a name and the classes after it. */
export function parseNamed(tokens: readonly Token[], provisos: readonly Proviso[]): Result<Named> {
  const end = nameEnd(tokens);
  if (!tokens.slice(end).some(isClass)) return fail(tokens.some(({ word }) => word === 'allies') ? NO_LIST : NO_CLASS);
  const name = trimmed(tokens.slice(0, end));
  const read = parseChoices(tokens.slice(end), name, provisos);
  return read.ok ? ok(Object.assign(read.value, { name })) : read;
}

/** "Guard of the C-in-C" is no general, and a bare "ally" is one only on a line of few. */
export const rolesIn = (tokens: readonly Token[], few = true): Role[] =>
  tokens
    .filter(isKind('role'))
    .filter(({ mentioned, short, from }) => (!mentioned || from === tokens[0]?.from) && (!short || few))
    .map(({ role }) => role);

/** A general's printed price holds his surcharge; `@ +20` is that surcharge alone. */
function inRole(choice: Choice, role: Role | undefined): Choice {
  const { troop, label, rear, condition, extra, printedFor } = choice;
  const table = extra === undefined ? undefined : tablePrice(troop, CLASSIC);
  const usual = extra === surcharge(troop, role, CLASSIC);
  const added = extra === undefined || table === undefined || usual ? undefined : table + extra;
  const ap =
    (role && (printedFor?.[role] ?? (choice.printed ? undefined : printedFor?.sub))) ?? choice.printed?.ap ?? added;
  return { troop, label, rear, condition, role, printed: ap === undefined ? undefined : { ap, role } };
}

function parseAsAbove(
  tokens: readonly Token[],
  provisos: readonly Proviso[],
  above: TroopLine | undefined,
  role: Role | undefined,
): Result<Named> {
  if (!above) return fail('there is no troop line above for “as above” to repeat: write the class out');
  const at = tokens.findIndex(({ word }) => word === 'as above');
  const name = trimmed(tokens.slice(0, at));
  if (name.some(isClass)) return fail('put “as above” first, and the other classes after an “or”');
  const firstClass = tokens.findIndex(isClass);
  const own = tokens.slice(at + 1, firstClass < 0 ? undefined : firstClass);
  const prices = own.filter(isPrice);
  if (prices.length > 0 && prices.length !== above.choices.length)
    return fail('give one price for each class above, in order, or write them out');
  const repeated = above.choices.map((choice, index) => {
    const price = prices[index];
    if (!price) return { ...choice, role };
    const [printed, extra] = price.extra ? [undefined, price.ap] : [{ ap: price.ap }, undefined];
    return inRole({ ...choice, printed, extra }, role);
  });
  const after = trimmed(tokens.slice(at + 2 + own.findLastIndex(isPrice)));
  if (firstClass < 0) {
    if (isOr(after[0]) || after.some(({ kind }) => kind !== 'word' && kind !== 'sign'))
      return fail(`“${wordsOf(after)}” is not understood: correct it, or move it to a note`);
    return ok({
      ...above,
      name,
      choices: repeated,
      remarks: after.length > 0 ? [wordsOf(after)] : [],
      provisos: [...provisos],
    });
  }
  if (!isOr(after[0])) return fail('a class after “as above” needs “or” in front of it');
  const first = after[0]?.from ?? 0;
  const more = parseChoices(
    after.slice(1),
    name,
    provisos.filter(({ at: place }) => place > first),
    above.choices[0]?.troop.drill,
  );
  if (!more.ok) return more;
  if (more.value.parts.length > 0 || more.value.uniform) return fail('write the classes out, to give them proportions');
  const choices = [...repeated, ...more.value.choices.map((choice) => inRole(choice, role))];
  return ok({
    ...more.value,
    name,
    choices,
    provisos: [...provisos.filter(({ at: place }) => place <= first), ...more.value.provisos],
  });
}

export interface ReadTroops extends Pick<Named, 'name' | 'remarks' | 'provisos'> {
  line: Unplaced<TroopLine>;
}

/** Reads a line of troops or generals. */
export function parseTroops(
  tokens: readonly Token[],
  provisos: readonly Proviso[],
  written: Limit,
  above: TroopLine | undefined,
): Result<ReadTroops> {
  const few = written.kind === 'count' && (written.max ?? Infinity) <= MOST_GENERALS;
  const [role] = rolesIn(tokens.slice(0, nameEnd(tokens)), few);
  const repeats = tokens.some(({ word }) => word === 'as above');
  const read = repeats ? parseAsAbove(tokens, provisos, above, role) : parseNamed(tokens, provisos);
  if (!read.ok) return read;
  const { name, uniform, parts, remarks } = read.value;
  const priced = repeats ? [] : read.value.choices.filter(({ printedFor }) => printedFor);
  if (
    rolesIn(tokens, few).some((other) => other !== role) ||
    (role && role !== 'ally' && priced.some(({ printedFor }) => printedFor?.ally))
  )
    return fail('each kind of general needs a line of his own');
  if (!role && priced.length > 0) remarks.push('the list gives them a price as generals too');
  if (name.some(({ word }) => word === '*')) return fail('stars go on the limit, as in *4-12');
  const choices = repeats ? read.value.choices : read.value.choices.map((choice) => inRole(choice, role));
  if (role && choices.some(({ troop }) => !countsAsElement(troop.type)))
    return fail('a general cannot be baggage or a fortification: correct the class');

  if (written.kind === 'share' && (written.min[0] > 0 || !isAll(written.max)))
    return fail(
      'only a line that upgrades, replaces or mounts others can have a fraction or “All” as its limit: give a number of elements, such as 4-12',
    );
  if (written.kind === 'ratio' && !written.of)
    return fail('the limit does not say which troops it counts: write it like “1 per 3 spearmen”');
  const limit: Limit = written.kind === 'share' ? { kind: 'count', min: 0, max: null } : written;
  const called = nameOf(name) || choices.map(({ troop }) => makeTroop(troop)).join(' or ');
  return ok({
    name,
    remarks,
    provisos: read.value.provisos,
    line: { kind: 'troops', name: called, role, choices, uniform, parts, limit },
  });
}
