import { MAX_COMMANDS, noCounts } from '../../army/army';
import { sum, unique } from '../../base/arrays';
import { fold } from '../../base/words';
import { BAGGAGE_PER_COMMAND } from '../../lists/resolve/scale-limit';
import { isBaggage } from '../../troops/element';
import { countsAsElement } from '../../troops/troop';
import { troopsIn, type Heading, type Part, type ReadLine, type Troops } from './draft';

/** Parts between two blank lines or headings, or all those of a command. */
interface Block {
  heading?: Heading;
  /** It began only because a line of several troops did. */
  slight?: boolean;
  parts: Part[];
}

export interface Commands {
  names: string[];
  /** More commands were written than an army may have. */
  tooMany: boolean;
}

const isFirm = (heading?: Heading): boolean => heading?.sort === 'command' || heading?.sort === 'unassigned';
const isLed = ({ parts }: Block): boolean => parts.some((part) => part.kind === 'troops' && part.troops.role);
const fights = ({ parts }: Block): boolean =>
  parts.some((part) => part.kind === 'doubt' || (part.kind === 'troops' && countsAsElement(part.troops.troop.type)));
const isManned = ({ parts }: Block): boolean => parts.some(({ kind }) => kind === 'troops' || kind === 'doubt');

function blocksOf(lines: readonly ReadLine[]): Block[] {
  const blocks: Block[] = [{ parts: [] }];
  const start = (heading?: Heading, slight = heading?.sort === 'label'): void => {
    const last = blocks.at(-1) as Block;
    // A heading reaches over blank lines, and over the words that follow a command's.
    if (isManned(last) || (heading && (isFirm(heading) || !isFirm(last.heading))))
      blocks.push({ heading, slight, parts: [] });
  };
  for (const { parts } of lines) {
    if (troopsIn(parts).length > 2) start(undefined, true);
    for (const part of parts) {
      if (part.kind === 'blank') start();
      else if (part.kind === 'heading') start(part);
      blocks.at(-1)?.parts.push(part);
    }
  }
  return blocks;
}

/** The blocks that start a command even with no general in them. Other blank lines and free text only space the roster out. */
function breaksAlone(blocks: readonly Block[]): Block[] {
  const manned = blocks.filter(fights);
  if (manned.some(({ heading }) => heading?.sort === 'command')) return [];
  const [led, titled] = [manned.some(isLed), manned.slice(1).some(({ heading }) => heading?.sort === 'words')];
  const starts = manned.filter(
    ({ heading, slight }, at) => at === 0 || (titled ? heading?.sort === 'words' : !(slight && led)),
  );
  const spacedOut = !titled && starts.some(({ parts }) => troopsIn(parts).length === 1);
  return starts.length > MAX_COMMANDS || spacedOut ? [] : starts;
}

function commandsOf(blocks: readonly Block[]): Block[] {
  const commands: Block[] = [];
  const named = new Map<string, Block>();
  const alone = breaksAlone(blocks);
  let current: Block | undefined;
  const open = (heading?: Heading): Block => commands[commands.push({ heading, parts: [] }) - 1] as Block;
  for (const block of blocks) {
    const { heading } = block;
    if (heading && isFirm(heading)) {
      const key = heading.sort === 'unassigned' ? '-' : String(heading.number ?? fold(heading.name));
      const known = named.get(key);
      // Two commands may both be headed "Sub-general's command".
      current = known && key && !(isLed(known) && isLed(block)) ? known : open(heading);
      named.set(key, current);
    } else if (fights(block) && (!current || (isLed(block) && isLed(current)) || alone.includes(block))) {
      current = open(heading);
      if (heading) heading.sort = 'command';
    } else if (!current && isManned(block)) current = open();
    for (const part of block.parts) {
      const leads = part.kind === 'troops' && part.troops.role && !part.troops.places;
      if (leads && current && isLed(current) && current.heading?.sort !== 'unassigned') current = open();
      current?.parts.push(part);
    }
  }
  return commands.filter(({ heading }) => heading?.sort !== 'unassigned');
}

/** Baggage that is listed once for the whole army goes two to a command. */
function shareBaggage(all: readonly Troops[]): void {
  const [baggage, ...others] = all.filter(isBaggage);
  if (!baggage || others.length > 0 || baggage.count <= BAGGAGE_PER_COMMAND) return;
  const used = unique(all.flatMap(({ places = [] }) => places.flatMap((held, command) => (held > 0 ? command : []))));
  if (baggage.count > used.length * BAGGAGE_PER_COMMAND) return;
  baggage.places = noCounts();
  for (const command of used)
    baggage.places[command] = Math.min(BAGGAGE_PER_COMMAND, baggage.count - sum(baggage.places, (held) => held));
}

/** Works out the commands. It fills in each part's `command` and all troops' `places`, and firms the headings that start one. */
export function placeInCommands(lines: readonly ReadLine[]): Commands {
  const all = commandsOf(blocksOf(lines)).filter((block) => block.heading?.number !== undefined || isManned(block));
  const numbers = all.map(({ heading }) => heading?.number ?? MAX_COMMANDS);
  const asNumbered = unique(numbers).length === numbers.length && numbers.every((number) => number < MAX_COMMANDS);
  const names: string[] = [];
  all.slice(0, MAX_COMMANDS).forEach(({ heading, parts }, place) => {
    const command = asNumbered ? (numbers[place] as number) : place;
    names[command] = heading?.name ?? '';
    for (const part of parts) part.command = command;
    for (const troops of troopsIn(parts)) troops.places ??= noCounts().with(command, troops.count);
  });
  const tooMany = all.slice(MAX_COMMANDS).some(({ parts }) => troopsIn(parts).some(({ places }) => !places));
  shareBaggage(troopsIn(lines.flatMap(({ parts }) => parts)));
  return { names: Array.from(names, (name) => name ?? ''), tooMany };
}
