import type { CommandConstraint } from '../lists/resolve/constraint';
import type { Offer } from '../lists/resolve/resolve-list';
import { isBaggage, type ElementKind } from '../troops/element';
import { isWorks } from '../troops/troop';
import { MAX_COMMANDS } from './army';
import { countIn, type Command, type Roster } from './roster';

/** Fortifications and baggage are nobody's troops, so any command may list them. */
export const goesAnywhere = (kind: Pick<ElementKind, 'troop'>): boolean => isWorks(kind.troop.type) || isBaggage(kind);

export const commandRules = ({ resolved }: Roster): CommandConstraint[] =>
  resolved?.constraints.filter((constraint) => constraint.kind === 'command') ?? [];

export const leads = ({ general }: CommandConstraint, command: Command): boolean =>
  command.generals.some(({ id }) => general.has(id));

/** The indexes of those that hold nothing. */
export const freeCommands = ({ commands }: Roster): number[] =>
  [...Array(MAX_COMMANDS).keys()].filter((index) => commands.every((command) => command.index !== index));

/** The commands that an option may join, the likeliest first. A general needs one that has none. */
export function commandsFor(roster: Roster, { option }: Offer): number[] {
  if (roster.army.scale === 'condensed') return [0];
  const rules = commandRules(roster);
  const free = freeCommands(roster);
  // Troops that serve only under their own general share a command with no others, even before he joins it.
  const ties = rules.filter(({ all }) => all);
  const isOwn = ({ troops, general }: CommandConstraint, id: string): boolean => troops.has(id) || general.has(id);
  const holdsKin = ({ rows }: Command): boolean =>
    goesAnywhere(option) ||
    ties.every((tie) => rows.every((row) => goesAnywhere(row) || isOwn(tie, row.id) === isOwn(tie, option.id)));
  if (option.role) {
    const leaderless = roster.commands.filter((command) => command.generals.length === 0 && holdsKin(command));
    return [...leaderless.map(({ index }) => index), ...free];
  }

  const ledBy = (command: Command): CommandConstraint[] => rules.filter((rule) => leads(rule, command));
  const bound = ties.filter((tie) => isOwn(tie, option.id));
  // A command with its general is his, whatever strays are in it.
  const suits = (command: Command): boolean =>
    command.generals.length === 0 ? holdsKin(command) : bound.every((tie) => leads(tie, command));
  const allowed = roster.commands.filter(
    (command) => ledBy(command).every(({ troops }) => troops.has(option.id)) && suits(command),
  );
  // Troops that a general is limited to are most likely his.
  const own = allowed.filter((command) => ledBy(command).length > 0);
  const row = roster.rows.find(({ id }) => id === option.id);
  const held = (command: Command): number => (row ? countIn(row, command.index) : 0);
  const chosen = (own.length > 0 ? own : allowed).toSorted((a, b) => held(b) - held(a)).map(({ index }) => index);
  return chosen.length > 0 ? chosen : free.slice(0, 1);
}
