import type { DbaArmy } from '../army/army';
import { BIG_COMMANDS } from '../army/big-battle';
import { DBA_EDITIONS } from '../army/dba-edition';
import type { Finding } from '../army/finding';
import { newArmy } from '../army/new-army';
import { blank } from '../base/text';
import { makePeriod } from '../base/year';
import { HOME_TERRAINS, slotsOf, type DbaList } from '../lists/model/dba-list';
import { countFault, parseDbaList } from '../lists/read/parse-dba-list';
import { parseList, type List } from '../lists/read/parse-list';
import { UNTITLED } from '../lists/read/parse-title';
import { alliesFaults } from './dba-allies-faults';
import { asBigBattle, takeOrigin, withAllies, type WrittenElement } from './dba-elements';
import { draftOf } from './roster/draft';
import { withoutEscapes } from './roster/markup';
import { readRoster } from './roster/read-roster';

const COMMAND = /^(?:#+ )?command ([1-3])\b[:.]?/i;
const MARKDOWN = /^(?:#+|[-*]) +/;
const FIELD = /^(?:army|player|list|book and list number|date|region|climate|aggression|note): \S/i;
/** "Army: 1x3Kn, 2x4Sp" opens a list's troops. */
const TROOPS = /^army: \d+ ?[x×] ?\w/i;

const DBA_FIELD = new RegExp(
  String.raw`^(?:#+ |[-*] )?(?:home terrain: (?:${HOME_TERRAINS.join('|')})|rules: (?:Big Battle )?DBA \d\.\d)\s*$`,
  'i',
);

const isField = (line: string): boolean => {
  const bare = line.replace(MARKDOWN, '');
  return DBA_FIELD.test(line) || (FIELD.test(bare) && !TROOPS.test(bare));
};

export interface DbaRoster {
  /** Its list holds just the elements that were written. */
  army: DbaArmy;
  /** The text with its fields left blank, so that each line keeps its number. */
  troops: string;
  /** How `troops` was read. */
  list: List;
  /** What is wrong with the allies that were written, which the army then cannot hold. */
  faults: Finding[];
}

/** Each command of a Big Battle army has a general, and so is read by itself, with the other commands' lines blank. */
function readCommands(lines: readonly string[], commands: readonly number[]): DbaList {
  const parts = BIG_COMMANDS.map((command) =>
    parseDbaList(lines.map((line, at) => (commands[at] === command ? line : blank(line))).join('\n')),
  );
  const groups = parts.flatMap((part) => part.groups);
  const list = { ...(parts[0] as DbaList), groups, marks: parts.flatMap(({ marks }) => marks) };
  const unread = parts.flatMap((part) => part.unread.filter(({ reason }) => reason !== countFault(part)?.reason));
  const fault = countFault(list, BIG_COMMANDS.length);
  return { ...list, unread: unread.length === 0 && fault ? [fault] : unread };
}

/** A DBA army is written as a list is, under fields such as "Player: Ann". */
export function readDbaRoster(text: string): DbaRoster {
  const lines = text.split(/\r\n|[\r\n]/);
  const { facts, notes } = readRoster(
    draftOf(lines.filter((line) => isField(line) && !DBA_FIELD.test(line)).join('\n')),
  );
  const { name, listName, player, year, book, region, climate, aggression } = facts;
  const said = lines.filter((line) => DBA_FIELD.test(line)).join();
  const big =
    lines.filter((line) => COMMAND.test(line)).length > 1 &&
    parseList(lines.filter((line) => !isField(line)).join('\n')).game === 'DBA';
  let command = 0;
  const written = lines.map((line) => {
    command = Number(COMMAND.exec(line)?.[1] ?? command + 1) - 1;
    const plain = isField(line) ? '' : withoutEscapes(line).replace(COMMAND, '');
    const [origin, bare] = takeOrigin(plain);
    return { ...origin, command, text: big || origin.ally ? bare : plain };
  });
  const rest = written.map((line) => line.text);
  const troops = rest.join('\n');
  const list = big
    ? readCommands(
        rest,
        written.map((line) => line.command),
      )
    : parseList(troops);
  const title = list.name === UNTITLED && (listName ?? name);
  const own = title ? rest.with(lines.findIndex(isField), title).join('\n') : troops;
  const plain = newArmy('', { id: null, text: own }, [], { name, player, year }) as DbaArmy;
  const home = HOME_TERRAINS.find((terrain) => said.toLowerCase().includes(terrain.toLowerCase()));
  const army = {
    ...plain,
    list: { ...plain.list, fromRoster: true as const },
    dbaEdition: DBA_EDITIONS.find((edition) => said.includes(edition)) ?? plain.dbaEdition,
    details: { book, region, climate, home, aggression },
    notes: notes.join('\n'),
  };
  if (list.game !== 'DBA' || list.unread.length > 0 || !(big || written.some(({ ally }) => ally)))
    return { army, troops, list, faults: [] };
  const elements = slotsOf(list).map(
    ({ group, general, options: [element] }) => ({ ...written[group.line - 1], general, element }) as WrittenElement,
  );
  const heading = `${title || list.name} ${list.period ? makePeriod(list.period) : ''}`.trim();
  const faults = alliesFaults(elements, army, big);
  if (!big && faults.length > 0) return { army, troops, list, faults };
  return { army: (big ? asBigBattle : withAllies)(army, heading, elements), troops, list, faults };
}

/** A text with a player, or with an army's name and no choices left, is somebody's army rather than a list. */
export function isDbaRoster(text: string): boolean {
  const has = (label: string): boolean => new RegExp(`^(?:#+ |[-*] )?${label}: `, 'im').test(text);
  if (!has('(?:army|player)') && !/\bbig battle\b/i.test(text)) return false;
  const { list, army } = readDbaRoster(text);
  if (list.game !== 'DBA' || list.groups.length === 0) return false;
  return has('player') || !!army.big || (has('army') && list.groups.every(({ options }) => options.length === 1));
}
