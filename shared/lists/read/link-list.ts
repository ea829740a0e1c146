import { findReference } from '../model/find-reference';
import type { DbmList, ListLine, Note, NoteRule } from '../model/list';
import { linesNamed, type Reference } from '../model/reference';
import type { Question } from './entry';
import { rivalQuestion } from './link-target';

const notFound = ({ text }: Reference): string => `no line of the list matches “${text}”`;

/** Fills in a reference's picks, and says whether it names anything. A general statement is of every line that it fits. */
function link(reference: Reference, lines: readonly ListLine[]): boolean {
  if (reference.picks.length === 0) reference.picks = findReference(reference.text, lines)?.picks ?? [];
  return reference.picks.length > 0;
}

/** A ratio may count troops from anywhere in the list. `sound` says whether the line can stand meanwhile. */
export function linkRatio(line: ListLine, lines: readonly ListLine[]): (Question & { sound: boolean }) | undefined {
  const { limit, text } = line;
  if (limit.kind !== 'ratio' || !limit.of) return undefined;
  const found = findReference(
    limit.of.text,
    lines.filter((other) => other !== line),
  );
  if (!found)
    return { reason: `${notFound(limit.of)}: use the name that those troops have on their own line`, sound: false };
  const { rivalry, ...reference } = found;
  limit.of = reference;
  if (!rivalry) return undefined;
  const at = text.lastIndexOf(rivalry.phrase);
  const write = (words: string): string => text.slice(0, at) + words + text.slice(at + rivalry.phrase.length);
  return { ...rivalQuestion(rivalry, write), sound: true };
}

/** A permission that names no troops does not spoil its line: it becomes a note. */
function linkPermissions(line: ListLine, lines: readonly ListLine[]): Note[] {
  if (!('choices' in line)) return [];
  const permissions = [
    ['can support', line.supports],
    ['can pass through', line.passesThrough],
  ] as const;
  return permissions.flatMap(([verb, reference]) =>
    !reference || link(reference, lines)
      ? []
      : [
          {
            line: line.line,
            text: `${line.name} ${verb} ${reference.text}.`,
            condition: line.condition,
            uncheckedBecause: notFound(reference),
          },
        ],
  );
}

function referencesOf(rule: NoteRule): Reference[] {
  if (rule.kind === 'brings') return [rule.allies];
  return rule.kind === 'excludes' ? [rule.troops, rule.others] : [rule.general, rule.troops];
}

/** Ten times what a long list has. Each is checked at every edit. */
const MAX_RULES = 100;

function linkNote(note: Note, lines: readonly ListLine[]): Note {
  const { rule, ...unchecked } = note;
  if (!rule) return note;
  const missing = referencesOf(rule).find((reference) => !link(reference, lines));
  if (missing) return { ...unchecked, uncheckedBecause: notFound(missing) };
  if (
    rule.kind === 'commands' &&
    linesNamed(rule.general, lines).some((line) => (line.kind === 'troops' ? !line.role : line.kind === 'ally'))
  ) {
    return { ...unchecked, uncheckedBecause: `“${rule.general.text}” is not a general of this list` };
  }
  return rule.kind === 'brings' && linesNamed(rule.allies, lines).some(({ kind }) => kind !== 'ally')
    ? unchecked
    : note;
}

/** Ties notes and permissions to the lines that they name. */
export function linkNotes({ lines, notes }: Pick<DbmList, 'lines' | 'notes'>): Note[] {
  const surplus = new Set(notes.filter(({ rule }) => rule).slice(MAX_RULES));
  const linked = notes.map((note) =>
    surplus.has(note)
      ? { ...note, rule: undefined, uncheckedBecause: `only a list’s first ${MAX_RULES} rules are checked` }
      : linkNote(note, lines),
  );
  return [...lines.flatMap((line) => linkPermissions(line, lines)), ...linked].sort((a, b) => a.line - b.line);
}
