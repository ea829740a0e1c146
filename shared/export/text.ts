import type { Army, DbaArmy, DbmArmy } from '../army/army';
import { BIG_COMMANDS, bigCommandName } from '../army/big-battle';
import { reviewDbaArmy } from '../army/dba-army';
import { countIn, rosterOf, type Roster, type RosterRow } from '../army/roster';
import { makeNamedElement, makeOrigin } from '../import/dba-elements';
import { draftOf, type Draft } from '../import/roster/draft';
import { makeDbaElement } from '../lists/model/dba-list';
import { ROLE_NAMES } from '../troops/troop';
import {
  classText,
  commandTitle,
  countText,
  fieldsOf,
  noteLines,
  oneLine,
  plainOrQuoted,
  readsAs,
  totalsText,
} from './written';

export type TextStyle = 'text' | 'markdown';

function troopsLine(row: RosterRow, count: number, roster: Roster): string {
  const namesRole = row.role !== undefined && row.name === ROLE_NAMES[row.role];
  const line = (name: string): string => `${countText(row, count)} x ${name}, ${classText(row, roster, !namesRole)}`;
  // Among names with capitals, one without may be taken for a remark.
  const readsBack = (name: string): boolean =>
    !/^\p{Ll}/u.test(name) && readsAs(draftOf(`Command 1\n${line(name)}`), row);
  return line(namesRole ? row.name : plainOrQuoted(row.name, readsBack));
}

const escapeMarkdown = (text: string): string => text.replace(/[\\*_`#[\]<>~]/g, '\\$&');

const overLines = (title: string): Draft => draftOf(`${title}\nC-in-C Reg Cv(O)`);

interface Layout {
  item: (text: string) => string;
  heading: (text: string) => string[];
  closing: (text: string) => string[];
  fields: (army: Army) => string[];
  notes: (notes: readonly string[]) => string[];
}

/** The parts of a roster for a forum or a mail. Both styles read back through the import. */
function layout(style: TextStyle): Layout {
  const markdown = style === 'markdown';
  // A bar would part cells when it is read back.
  const safe = (text: string): string => (markdown ? escapeMarkdown(text) : text).replaceAll('|', '\\|');
  const item = (text: string): string => `${markdown ? '- ' : ''}${safe(text)}`;
  return {
    item,
    heading: (text) => (markdown ? [`### ${safe(text)}`, ''] : [safe(text)]),
    closing: (text) => (markdown ? ['', `**${text}**`] : [text]),
    fields: (army) =>
      fieldsOf(army).map(([label, value], index) =>
        markdown && index === 0 ? `## ${label}: ${safe(value)}\n` : item(`${label}: ${value}`),
      ),
    notes: (notes) => notes.map((note) => item(`Note: ${note}`)),
  };
}

const joinBlocks = (blocks: readonly string[][]): string =>
  `${blocks.flatMap((block) => (block.length > 0 ? block.join('\n') : [])).join('\n\n')}\n`;

export function dbmText(army: DbmArmy, style: TextStyle): string {
  const roster = rosterOf(army);
  const { item, heading, closing, fields, notes } = layout(style);
  const lines = (rows: readonly RosterRow[], held: (row: RosterRow) => number): string[] =>
    rows
      .filter(held)
      .sort((a, b) => Number(!a.role) - Number(!b.role))
      .map((row) => item(troopsLine(row, held(row), roster)));
  const loose = lines(roster.rows, ({ unassigned = 0 }) => unassigned);
  return joinBlocks([
    fields(army),
    ...roster.commands.map((command) => [
      ...heading(commandTitle(army, command.index, overLines)),
      ...lines(command.rows, (row) => countIn(row, command.index)),
      ...(army.scale === 'condensed' ? [] : closing(`Command total: ${totalsText(command)}`)),
    ]),
    loose.length > 0 ? [...heading('Unassigned'), ...loose] : [],
    closing(`Army total: ${totalsText(roster.totals)}`).slice(-1),
    notes([...roster.extras.map(({ name }) => oneLine(name)), ...noteLines(army)]),
  ]);
}

/** A DBA army's elements are written from left to right, as a list with no choices left in it. */
export function dbaText(army: DbaArmy, style: TextStyle): string {
  const { item, heading, fields, notes } = layout(style);
  const { slots, twelves } = reviewDbaArmy(army);
  const chosen = twelves.flatMap((review, twelve) =>
    review.slots.map(({ element }) => ({ twelve, code: makeDbaElement(element) })),
  );
  const runs: { text: string; count: number; command?: number }[] = [];
  for (const [at, { element, general, ally, command }] of slots.entries()) {
    const { twelve, code } = chosen[at] ?? {};
    const origin = army.big ? { ally, twelve: twelve === command ? undefined : twelve } : { ally, replaces: code };
    const text = `${makeNamedElement(element)}${general ? ' (Gen)' : ''}${makeOrigin(origin)}`;
    const last = runs.at(-1);
    if (last?.text === text && last.command === command) last.count++;
    else runs.push({ text, count: 1, command });
  }
  const blocks = (army.big ? BIG_COMMANDS : [undefined]).map((command) => [
    ...(command === undefined ? [] : heading(bigCommandName(command))),
    ...runs.filter((run) => run.command === command).map(({ text, count }) => item(`${count} x ${text}`)),
  ]);
  return joinBlocks([fields(army), ...blocks, notes(noteLines(army))]);
}
