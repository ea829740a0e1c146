import { isCinC, isKind, type Token } from '../../troops/tokens/token';
import { isNaval } from '../../troops/troop';
import { bothOf } from '../model/condition';
import { hasMinimum, type Limit } from '../model/limit';
import type { TroopLine } from '../model/list';
import type { ReadChange } from './change';
import { changeOpening, isJoint, openingOf, type Opening } from './change-opening';
import { refused, type EntryContext, type EntryReading, type Question } from './entry';
import { entryParts, type EntryParts } from './entry-parts';
import { gradesQuestion, nameQuestion, provisoRepairs, repairsOf, verbQuestion } from './line-questions';
import { isClass, merged } from './line-tokens';
import { allyKeyword, parseAlly } from './parse-ally';
import { parseChange } from './parse-change';
import { takePortion } from './parse-gap';
import { withPayers } from './parse-prices';
import { readAside, takeProvisos, type Proviso } from './parse-provisos';
import { nameEnd, parseTroops, type ReadTroops } from './parse-troops';
import { rewordChange } from './reword-change';

function withProvisos(read: EntryReading, provisos: readonly Proviso[], context: EntryContext): EntryReading {
  for (const proviso of provisos) {
    if ('condition' in proviso) read.condition = bothOf(read.condition, proviso.condition);
    else if (!proviso.fault) read.remarks.push(proviso.remark);
    else read.question ??= { reason: proviso.fault, suggestions: provisoRepairs(proviso.tokens, context) };
  }
  return read;
}

function finished(read: ReadTroops | ReadChange, parts: EntryParts, question: Question | undefined): EntryReading {
  const { line, remarks } = read;
  if (!line) return { ...refused(''), question };
  const naval = 'choices' in line && line.choices.some(({ troop }) => isNaval(troop.type));
  const carries = naval && parts.bracketed.length > 0 ? parts.bracketed.join('; ') : undefined;
  const lines = [Object.assign(line, parts.permissions, carries && { carries })];
  return { lines, marks: parts.marks, question, remarks: naval ? remarks : [...remarks, ...parts.bracketed] };
}

function readEntry(
  written: readonly Token[],
  parts: EntryParts,
  limit: Limit,
  context: EntryContext,
  opening?: Opening,
): EntryReading {
  const { tokens, asides } = takeProvisos(withPayers(parts.tokens.slice(opening?.length)), opening !== undefined);
  const provisos = [...parts.asides, ...asides].map((aside) => readAside(aside, context.era));
  const read = opening
    ? parseChange({ ...opening, opening: parts.tokens.slice(0, opening.length), tokens, provisos, limit }, context)
    : parseTroops(tokens, provisos, limit, context.above);
  if (!read.ok) return refused(read.reason, repairsOf(parts, read.reason, context.plain));
  const question =
    ('question' in read.value ? read.value.question : undefined) ??
    nameQuestion(read.value.name, written, !opening, context) ??
    gradesQuestion(parts, context.plain);
  return withProvisos(finished(read.value, parts, question), read.value.line ? read.value.provisos : [], context);
}

function readAlly(written: readonly Token[], context: EntryContext): EntryReading {
  const ally = parseAlly(written, context.limit);
  if (!ally.ok) return refused(ally.reason);
  const { asides, ...read } = ally.value;
  return withProvisos(
    { ...read, remarks: [] },
    asides.map((aside) => readAside(aside, context.era)),
    context,
  );
}

/** "Upgrade up to half of the knights" and "Replace all knights" need no other limit. */
function takeTargetLimit(parts: EntryParts): EntryParts['limit'] {
  const opening = openingOf(parts.tokens);
  const [portion, rest] = opening?.sure ? takePortion(parts.tokens.slice(opening.length)) : [];
  // "All" and "any" stay, since they also say that every line of that name is meant.
  if (portion?.limit && rest && !/^(?:all|any)$/.test(portion.text))
    parts.tokens.splice(opening?.length ?? 0, Infinity, ...rest);
  return portion?.limit;
}

/** Reads a line of troops, generals, changes, mounts or allies. */
export function parseLine(written: readonly Token[], context: EntryContext): EntryReading {
  const fault = written.find(isKind('fault'));
  if (fault) return refused(fault.reason);
  if (allyKeyword(written) >= 0) return readAlly(written, context);
  const like = written.findIndex(
    (token, at) => token.word === 'as' && isCinC(written[at + 1]) && written[at - 1]?.kind === 'sign',
  );
  if (like > 0) {
    const above = context.earlier.findLast((line): line is TroopLine => line.kind === 'troops' && line.role === 'cinc');
    const asAbove = merged(written.slice(like, like + 2), 'as above');
    return parseLine(written.toSpliced(like, 2, asAbove), { ...context, above });
  }
  const split = entryParts(written);
  if (!split.ok) return refused(split.reason);
  const { tokens, optional, dates } = rewordChange(split.value.tokens, context.earlier);
  const parts = Object.assign(split.value, { tokens });
  if (dates) parts.asides.push(dates);
  const stated = parts.limit ?? (context.limit ? undefined : takeTargetLimit(parts));
  if (stated?.ok === false) return refused(stated.reason);
  const given = context.limit ?? stated?.value;
  if (!given) return refused('it does not end with a limit: add how many may be taken, such as 4-12');
  const limit = optional && hasMinimum(given) && !given.stars ? { ...given, orNone: true } : given;

  const opening = changeOpening(tokens, context.earlier);
  const read = readEntry(written, parts, limit, context, opening);
  if (!opening || opening.sure) return read;
  const couldChange = read.lines.length > 0 || (tokens.some(isClass) && tokens.slice(0, nameEnd(tokens)).some(isJoint));
  return couldChange
    ? { ...read, question: verbQuestion(tokens, opening, read, context.plain) }
    : readEntry(written, parts, limit, context);
}
