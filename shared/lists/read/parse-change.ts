import { only, unique } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { oneOf, textOf, type Token } from '../../troops/tokens/token';
import { DRILLS, GRADES, makeClass } from '../../troops/troop';
import { findReference, linesCalled } from '../model/find-reference';
import { isAll, type Limit } from '../model/limit';
import type { ChangeLine, Choice, ListLine } from '../model/list';
import { linesNamed, type Reference } from '../model/reference';
import type { ReadChange, WrittenChange } from './change';
import { choicesNamed, withGenerals, withoutExceptions } from './change-target';
import type { EntryContext, Question, Unplaced } from './entry';
import { isBasing } from './entry-parts';
import { isClass, isDash, isOr, isPrice, merged, nameOf, trimmed, wordsOf } from './line-tokens';
import { linkTarget, troopsAbove, type Target } from './link-target';
import { takePortion } from './parse-gap';
import { parseMount } from './parse-mount';
import type { Proviso } from './parse-provisos';
import { parseNamed, rolesIn, type Named } from './parse-troops';

export const isTo = oneOf('to as into');
const isWith = oneOf('with by for');
const isOn = oneOf('on in as to');
const partsChanges = oneOf(', ; and &');
const isRiding = oneOf('mounted mtd infantry');
const INCLUDES_GENERALS = /^\(?incl(?:uding|\.)? (?:their |any |all )?generals?\)?$/i;

const jointsOf = (verb: string): ((token: Token) => boolean)[] =>
  verb === 'mount' ? [isOn, isWith] : verb === 'replace' || verb === 'exchange' ? [isWith, isTo] : [isTo, isWith];

export const namesLine = (tokens: readonly Token[], lines: readonly ListLine[]): boolean =>
  linesCalled(textOf(tokens), lines).length > 0;

/** The word between the old troops and the new. A name may hold one too, as "Skoutatoi with archers" does. */
export function jointIn(tokens: readonly Token[], verb: string, earlier: readonly ListLine[]): number {
  const dash = tokens.findIndex((token, at) => isDash(token, at, tokens) || token.word === ':');
  const head = tokens.slice(0, dash < 0 ? undefined : dash);
  for (const isJoint of jointsOf(verb)) {
    const places = head.flatMap((token, at) => (at > 0 && token.gap > 0 && isJoint(token) ? at : []));
    const place = places.findLast((at) => namesLine(head.slice(0, at), earlier)) ?? places[0];
    if (place !== undefined) return place;
  }
  return dash;
}

/** Cuts "hastati to Reg Bd (I), triarii to Reg Sp (O)" at each comma or "and" that leads to other troops' "to". */
function partsOf(tokens: readonly Token[], verb: string, joint: number): Token[][] {
  const [isJoint] = jointsOf(verb) as [(token: Token) => boolean];
  const starts = [0];
  tokens.forEach((token, at) => {
    const last = isJoint(token) ? tokens.slice(0, at).findLastIndex((word) => isClass(word) || isPrice(word)) : -1;
    const words = tokens.slice(last + 1, at);
    const cut = words.findIndex(partsChanges);
    const named = trimmed(words.slice(cut + 1)).filter((word, index) => index > 0 || !partsChanges(word));
    const other = named.length > 0 && !isOr(named[0]) && !named.some(isBasing) && !takePortion(named)[0];
    if (last > joint && cut >= 0 && other) starts.push(tokens.indexOf(named[0] as Token));
  });
  return starts.map((start, index) => {
    const part = tokens.slice(start, starts[index + 1]);
    return part.slice(
      Number(index > 0 && part[0]?.kind === 'verb'),
      part.findLastIndex((token) => !partsChanges(token)) + 1,
    );
  });
}

/** "Downgrade sub-generals to ally-generals" gives no class: each keeps his own. */
function parseNewRole(
  result: readonly Token[],
  reference: Reference | undefined,
  provisos: readonly Proviso[],
  { earlier }: EntryContext,
): Result<Named> | undefined {
  const name = trimmed(result.filter((token) => !isPrice(token)));
  if (!reference || name.at(-1)?.kind !== 'role' || name.some(isClass)) return undefined;
  const [price, second] = result.filter(isPrice);
  const choices = linesNamed(reference, earlier).flatMap((line) =>
    (line.kind === 'troops' && line.role ? line.choices : []).map(({ troop, rear }, choice): Choice => ({
      troop,
      rear,
      printed: price && { ap: price.ap },
      target: { text: line.name, picks: [{ line: line.id, choice }] },
    })),
  );
  const sure = !price || (!second && !price.extra && new Set(choices.map(({ troop }) => makeClass(troop))).size === 1);
  return choices.length > 0 && sure
    ? ok({ name, choices, uniform: false, parts: [], remarks: [], provisos: [...provisos] })
    : undefined;
}

/** In "Upgrade knights to (S)" and "… to Reg" the rest of the class is the one that they have. */
function withWholeClass(result: Token[], reference: Reference | undefined, { earlier }: EntryContext): Token[] {
  const price = result.findIndex(isPrice);
  const words = result.slice(0, price < 0 ? undefined : price);
  if (!reference || words.some(isClass)) return result;
  const [, drillWord, letter] = /^(reg|irr)?(?:ular|egular)?\.? ?(?:\((\w)\))?$/i.exec(textOf(words)) ?? [];
  const drill = DRILLS.find((known) => known.toLowerCase() === drillWord?.toLowerCase());
  const grade = GRADES.find((known) => known === letter?.toUpperCase());
  if (!(letter ? grade : drill)) return result;
  const troops = choicesNamed(reference, earlier).map(({ troop }) => ({
    type: troop.type,
    drill: drill ?? troop.drill,
    grade: grade ?? troop.grade,
  }));
  const troop = only(unique(troops.map(makeClass))) && troops[0];
  return troop ? [{ ...merged(words, ''), kind: 'class', troop }, ...result.slice(words.length)] : result;
}

type ChangePart = Named & Target & { label: string };

function parsePart(
  tokens: readonly Token[],
  { verb, extra }: WrittenChange,
  provisos: readonly Proviso[],
  context: EntryContext,
): Result<ChangePart> {
  const joint = jointIn(tokens, verb, context.earlier);
  if (joint < 0)
    return fail('it does not say which troops change into what: write it like “Upgrade knights to Reg Kn (S)”');
  const result = tokens.slice(joint + 1).map((token) => (extra && isPrice(token) ? { ...token, extra } : token));
  const { reference, ...target } = linkTarget(tokens.slice(0, joint), context);
  const included = INCLUDES_GENERALS.test(target.remark ?? '');
  if (included) target.remark = undefined;
  const read =
    parseNewRole(result, reference, provisos, context) ??
    parseNamed(withWholeClass(result, reference, context), provisos);
  if (!read.ok) return read;
  // "Upgrade pikemen as guards to Reg Pk (S)".
  const name = read.value.name.every(isBasing)
    ? []
    : read.value.name.slice(0, isTo(read.value.name.at(-1)) ? -1 : undefined);
  const { choices } = read.value;
  const generals =
    !reference && choices.some(({ printedFor }) => printedFor)
      ? findReference(wordsOf(tokens.slice(0, joint)), troopsAbove(context))
      : undefined;
  const becomes = nameOf(name) || choices.map(({ troop }) => makeClass(troop)).join(' or ');
  return ok({
    ...read.value,
    ...(generals
      ? { reference: generals }
      : { ...target, reference: reference && withGenerals(reference, choices, context.earlier, included) }),
    name,
    label:
      `${wordsOf(tokens.slice(0, joint))} ${tokens[joint]?.kind === 'sign' ? 'as' : tokens[joint]?.text} ${becomes}`.replace(
        /[“”]/g,
        '',
      ),
  });
}

/** One limit serves all the parts. A fraction could as well be of each. */
function joinParts(
  parts: readonly ChangePart[],
  limit: Limit,
): Result<Pick<ChangeLine, 'choices' | 'target'> & { question?: Question }> {
  if (parts.some(({ uniform, parts: portions }) => uniform || portions.length > 0))
    return fail('a change in several parts cannot have proportions too: give each part a line of its own');
  const references = parts.flatMap(({ reference }) => reference ?? []);
  const partial = limit.kind === 'share' && [limit.min, limit.max].some((share) => share[0] > 0 && !isAll(share));
  return ok({
    target: { text: references.map(({ text }) => text).join(' and '), picks: references.flatMap(({ picks }) => picks) },
    choices: parts.flatMap(({ choices, reference, name }) =>
      choices.map((choice) => ({ ...(name.length > 0 && { label: nameOf(name) }), ...choice, target: reference })),
    ),
    question: partial
      ? { reason: 'its fraction could be of each kind of troops, or of all together: give each a line of its own' }
      : undefined,
  });
}

/** Reads a line that upgrades, replaces or mounts the troops of lines above it. */
export function parseChange(written: WrittenChange, context: EntryContext): Result<ReadChange> {
  const { opening, verb, tokens, provisos, limit } = written;
  const joint = jointIn(tokens, verb, context.earlier);
  const result = trimmed(tokens.slice(joint + 1).filter((token) => !isPrice(token)));
  const mounts =
    verb === 'mount' ? joint < 0 || !result.some(isClass) : joint > 0 && isRiding(result[0]) && result.every(isRiding);
  if (mounts) return parseMount(written, joint, context);

  const pieces = partsOf(tokens, verb, joint);
  const parts: ChangePart[] = [];
  for (const piece of pieces) {
    const read = parsePart(piece, written, pieces.length > 1 ? [] : provisos, context);
    if (!read.ok) return read;
    parts.push(read.value);
  }
  const [first] = parts as [ChangePart];
  const several = parts.length > 1;
  const found = {
    name: parts.flatMap(({ name }) => name),
    remarks: parts.flatMap(({ remark, remarks }) => [...(remark ? [remark] : []), ...remarks]),
    provisos,
    question: parts.find(({ question }) => question)?.question,
  };
  if (!first.reference || parts.some(({ reference }) => !reference)) return ok(found);
  const joined = several ? joinParts(parts, limit) : undefined;
  if (joined?.ok === false) return joined;
  const narrowed = withoutExceptions(first.reference, several ? [] : first.provisos, context.earlier);
  const { choices, target, question } = joined?.value ?? { choices: first.choices, target: narrowed.target };
  // A count says how many new troops there are, and nothing then makes the last of the old ones go.
  if (verb === 'replace' && tokens[0]?.word === 'all' && limit.kind === 'count')
    found.remarks.push('none of the old troops may be kept');
  const becomes = several ? '' : nameOf(first.name);
  const line: Unplaced<ChangeLine> = {
    kind: 'change',
    name: `${textOf(opening)} ${parts.map(({ label }) => label).join(', ')}`,
    replaces: verb === 'replace' || verb === 'exchange',
    target,
    ...(becomes && { becomes }),
    role: several ? undefined : rolesIn(first.name, false)[0],
    limit,
    choices,
    uniform: first.uniform,
    parts: first.parts,
  };
  return ok({ ...found, line, provisos: several ? provisos : narrowed.provisos, question: found.question ?? question });
}
