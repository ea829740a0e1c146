import type { CarriedList, DbaArmy } from '../army/army';
import { BIG_COMMANDS, bigCommandName } from '../army/big-battle';
import { groupBy, only, unique } from '../base/arrays';
import { DBA_ELEMENTS, makeDbaElement, type DbaElement } from '../lists/model/dba-list';

/** Where an element of a DBA army comes from, if not from the list or the command that it is written under. */
export interface Origin {
  /** In Big Battle, the command that it was chosen for. */
  twelve?: number;
  ally?: string;
  /** The code of the army's own element that an ally's stands in for. */
  replaces?: string;
}

export interface WrittenElement extends Origin {
  element: DbaElement;
  general: boolean;
  command: number;
}

const ORIGIN = /\((?:from command ([1-3])|([^()]+) ally(?:, in place of ([^()]+))?)\) *$/i;

/** " (from Command 2)", " (Riders ally)" or " (Riders ally, in place of 4Bd)", to end a line with. */
export function makeOrigin({ twelve, ally, replaces }: Origin): string {
  if (ally) return ` (${ally.replace(/[()]/g, '')} ally${replaces ? `, in place of ${replaces}` : ''})`;
  return twelve === undefined ? '' : ` (from ${bigCommandName(twelve)})`;
}

/** A line's origin, and the line without it. */
export function takeOrigin(line: string): [Origin, string] {
  const [, command, ally, replaces] = ORIGIN.exec(line) ?? [];
  return [{ twelve: command ? Number(command) - 1 : undefined, ally, replaces }, line.replace(ORIGIN, '')];
}

export const makeNamedElement = (element: DbaElement): string =>
  element.name ? `${element.name} (${makeDbaElement(element)})` : makeDbaElement(element);

/** A list that offers just these for each of its elements. */
const listOf = (title: string, slots: readonly string[][]): CarriedList => ({
  id: null,
  fromRoster: true,
  text: [title, ...slots.map((options) => `1 x ${options.join(' or ')}`)].join('\n'),
});

const textsOf = (elements: readonly WrittenElement[]): string[] =>
  elements.map(({ element }) => makeNamedElement(element));

const generalOf = (elements: readonly WrittenElement[]): number =>
  Math.max(
    0,
    elements.findIndex(({ general }) => general),
  );

/** A general who is marked in the list stays with his element when the army is held to another. */
const slotOf = (text: string, { general }: WrittenElement): string[] => [general ? `${text} (Gen)` : text];

/** The twelve elements that were written, as the army's own twelve and the allies who stand in for some. */
export function withAllies(army: DbaArmy, title: string, elements: readonly WrittenElement[]): DbaArmy {
  const sent = groupBy(
    elements.filter(({ ally }) => ally),
    ({ ally = '' }) => ally,
  );
  const own = elements.map((each) => slotOf(each.replaces ?? makeNamedElement(each.element), each));
  return {
    ...army,
    list: listOf(`${title}\nAllies: ${[...sent.keys()].join(', ')}`, own),
    // Where none is marked, he is in the first of the army's own.
    general: elements.findIndex(({ ally }) => !ally),
    allies: [...sent].map(([name, lent]) => ({
      list: listOf(
        name,
        own.map(() => unique(textsOf(lent))),
      ),
      elements: lent.map((each) => ({ code: makeDbaElement(each.element), replaces: elements.indexOf(each) })),
    })),
  };
}

/** An element is of its command's twelve, unless it says otherwise. A command with more than twelve has its last from the others. */
function twelvesAmong(elements: readonly WrittenElement[]): WrittenElement[][] {
  const twelves = BIG_COMMANDS.map((at) => elements.filter(({ command, twelve = command }) => twelve === at));
  const spare = twelves.flatMap((twelve) => {
    const surplus = twelve
      .filter(({ general }) => !general)
      .reverse()
      .slice(0, Math.max(0, twelve.length - DBA_ELEMENTS));
    return surplus.flatMap((element) => twelve.splice(twelve.indexOf(element), 1));
  });
  return twelves.map((twelve) => [...twelve, ...spare.splice(0, DBA_ELEMENTS - twelve.length)]);
}

/** The 36 elements that were written, as a list taken three times. */
export function asBigBattle(army: DbaArmy, title: string, elements: readonly WrittenElement[]): DbaArmy {
  const twelves = twelvesAmong(elements);
  const allies = twelves.map((twelve, at) => (at > 0 ? only(unique(twelve.map(({ ally }) => ally))) : undefined));
  const own = twelves.filter((_, at) => !allies[at]).map(textsOf);
  const slots = Array.from({ length: DBA_ELEMENTS }, (_, slot) => unique(own.flatMap((texts) => texts[slot] ?? [])));
  const [first, ...others] = twelves.map((twelve, at) => {
    const [ally, texts, general] = [allies[at], textsOf(twelve), generalOf(twelve)];
    return ally
      ? {
          ally: listOf(
            ally,
            twelve.map((each) => slotOf(makeNamedElement(each.element), each)),
          ),
          picks: [],
          general,
        }
      : { picks: texts.map((text, slot) => slots[slot]?.indexOf(text) ?? 0), general };
  });
  const moved = twelves.flatMap((twelve, at) =>
    twelve.flatMap(({ command }, slot) => (command === at ? [] : [[`${at}/${slot}`, command] as const])),
  );
  const named = allies.some(Boolean) ? `${title}\nAllies: ${allies.filter(Boolean).join(', ')}` : title;
  return {
    ...army,
    ...first,
    list: listOf(named, slots),
    big: { twelves: others, commands: Object.fromEntries(moved) },
  };
}
