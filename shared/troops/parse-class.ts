import { only } from '../base/arrays';
import { fail, ok, type Result } from '../base/result';
import { PUBLISHED_CLASSES } from './published-prices';
import { isKind } from './tokens/token';
import { tokenize } from './tokens/tokenize';
import { countsAsElement, DRILLS, GRADES, makeClass, type Drill, type Troop } from './troop';

/** What a class may be, with the drill or grade that it leaves out. Those in the price table are the likely ones. */
export function possibleClasses(troop: Troop): Troop[] {
  if (!countsAsElement(troop.type) || (troop.drill && troop.grade)) return [troop];
  const all = (troop.drill ? [troop.drill] : DRILLS).flatMap((drill) =>
    (troop.grade ? [troop.grade] : GRADES).map((grade) => ({ ...troop, drill, grade })),
  );
  const published = all.filter((candidate) => makeClass(candidate) in PUBLISHED_CLASSES);
  return published.length > 0 ? published : all;
}

export const whatClassLacks = (troop: Troop): string =>
  `${makeClass(troop)} needs ${troop.grade ? 'a drill: Reg or Irr' : 'a grade: (S), (O), (I), (F) or (X)'}`;

/** Fills in a drill or grade that was left out, where only one exists or the line has already given the drill. */
export function completeClass(troop: Troop, lineDrill?: Drill): Result<Troop> {
  const single = only(possibleClasses(troop));
  if (single) return ok(single);
  return troop.grade && lineDrill ? ok({ ...troop, drill: lineDrill }) : fail(whatClassLacks(troop));
}

/** Reads a text that is one class and nothing else, as it is written. `example` is for the refusal. */
export function parseWrittenClass(text: string, example: string): Result<Troop> {
  const tokens = tokenize(text);
  const token = only(tokens);
  if (token?.kind === 'class' && !token.rearGrade) return ok(token.troop);
  return fail(tokens.find(isKind('fault'))?.reason ?? `“${text.trim()}” is not a class such as ${example}`);
}

export function parseClass(text: string): Result<Troop> {
  const written = parseWrittenClass(text, 'Reg Kn(S)');
  return written.ok ? completeClass(written.value) : written;
}
