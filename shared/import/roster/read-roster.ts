import { MAX_COMMANDS, noCounts, type ArmyRow } from '../../army/army';
import { plural } from '../../base/words';
import type { UnreadLine } from '../../lists/model/list';
import { makeHalves } from '../../troops/halves';
import { placeInCommands, type Commands } from './commands';
import { heldOf, troopsIn, type Draft, type Facts, type Part, type ReadLine, type Stated, type Troops } from './draft';
import { mergeFacts, titleFacts } from './facts';
import { nameGenerals } from './generals';
import { readLines } from './read-lines';
import { rowsOf } from './rows';
import { termsOf } from './terms';

/** A figure that the roster states, and what it may be about: the first of `about` is the likeliest. */
export interface Claim extends Stated {
  line: number;
  about: (Troops | number | 'army')[];
}

export interface RosterReading {
  lines: ReadLine[];
  facts: Facts;
  rows: ArmyRow[];
  commands: Commands;
  notes: string[];
  claims: Claim[];
  unread: UnreadLine[];
  /** What was assumed, or looks amiss, for the player to check. */
  cautions: string[];
}

/** `inline` is on the line of a heading or of troops. */
type LinePart = Part & { line: number; inline: boolean };

const isTroops = ({ kind }: Part): boolean => kind === 'troops';
const isHeading = (part: Part): part is Part & { kind: 'heading' } => part.kind === 'heading';

/** Words above the troops are the title, unless they head the first command as others head the rest. */
function findTitle(parts: readonly Part[]): Part | undefined {
  const start = parts.findIndex(isTroops);
  const opening = start < 0 ? parts : parts.slice(0, start);
  if (opening.some((part) => part.kind === 'facts' && part.facts.name)) return undefined;
  const [title, more] = opening.filter(isHeading);
  const later = parts.slice(start, parts.findLastIndex(isTroops)).filter(isHeading);
  return title?.sort === 'words' && (more || later.every(({ sort }) => sort !== 'words')) ? title : undefined;
}

/** Generals who share a row each lead a command, and may prove to have different roles. */
function splitGenerals(part: Part): Part[] {
  if (part.kind !== 'troops') return [part];
  const { role, count, places, plainGeneral } = part.troops;
  if (!role || count < 2 || (places && !plainGeneral)) return [part];
  return heldOf(part.troops).flatMap((held, command) =>
    Array.from({ length: held }, (): Part => {
      const own = places && noCounts().map((_, place) => Number(place === command));
      return { kind: 'troops', troops: { ...part.troops, count: 1, stated: [], places: own } };
    }),
  );
}

/** Totals after the last command are the army's, unless each command has had its own and this is the last one's turn. */
function claimsOf(parts: readonly LinePart[]): Claim[] {
  const lastTroops = parts.findLastIndex(isTroops);
  const told = new Set<string>();
  let commandsTell = false;
  return parts.flatMap((part, index): Claim[] => {
    const { line, command } = part;
    if (part.kind === 'troops' && !part.troops.rearRank) {
      const about = command === undefined ? [part.troops] : [part.troops, command];
      return part.troops.stated.map((figure) => ({ ...figure, line, about }));
    }
    if (part.kind !== 'totals') return [];
    commandsTell ||= index < lastTroops && command !== undefined && !part.ofArmy;
    const subjectsOf = (figure: Stated): Claim['about'] => {
      if (figure.command !== undefined) return [figure.command];
      if (command === undefined || part.ofArmy) return ['army'];
      const key = `${command} ${figure.measures.join()}`;
      const itsTurn = part.inline || (commandsTell && !told.has(key));
      told.add(key);
      return index < lastTroops ? [command] : itsTurn ? [command, 'army'] : ['army', command];
    };
    return part.stated.map((figure) => ({ ...figure, line, about: subjectsOf(figure) }));
  });
}

function cautionsOfPart(part: LinePart): string[] {
  if (part.kind !== 'troops') return [];
  const { name, remark, printed } = part.troops;
  const remarks = [remark, printed && `the roster gives its list’s price as ${makeHalves(printed.ap)} AP`];
  return remarks.flatMap((said) => (said ? `Line ${part.line}, ${name}: ${said}` : []));
}

function cautionsOfArmy({ rows, loneRears }: ReturnType<typeof rowsOf>, { names, tooMany }: Commands): string[] {
  const holds = (command: number, general: boolean): boolean =>
    rows.some(({ role, counts }) => !!role === general && counts[command]);
  const bare =
    rows.some(({ role }) => !role) && names.some((_, command) => holds(command, true) && !holds(command, false));
  return [
    tooMany && `The roster has more than ${MAX_COMMANDS} commands, so the troops of the others are in none`,
    bare && 'A general has no troops under him. Check that each row is in the right command',
    loneRears > 0 &&
      `${plural(loneRears, 'rear-rank element')} had no front rank in the same command, and so cost the full price`,
  ].filter((caution) => caution !== false);
}

/** Never fails: what it cannot read is in `unread`, with the reason, and is left out of the rows. */
export function readRoster(draft: Draft): RosterReading {
  const lines = readLines(draft);
  const revise = (change: (part: Part) => Part | Part[]): void =>
    lines.forEach((line) => (line.parts = line.parts.flatMap(change)));
  const title = findTitle(lines.flatMap(({ parts }) => parts));
  revise((part) =>
    part === title && isHeading(part)
      ? { kind: 'facts', facts: titleFacts(termsOf(part.name)).facts }
      : splitGenerals(part),
  );
  const commands = placeInCommands(lines);
  // Words that start no command are kept, as notes.
  revise((part) =>
    isHeading(part) && (part.sort === 'words' || part.sort === 'label') ? { kind: 'note', text: part.name } : part,
  );
  const parts = lines.flatMap(({ line, parts: own }) => {
    const inline = own.some((part) => isHeading(part) || isTroops(part));
    return own.map((part): LinePart => ({ line, inline, ...part }));
  });
  nameGenerals(troopsIn(parts), commands.names);
  const army = rowsOf(troopsIn(parts));
  return {
    lines,
    facts: parts.flatMap((part) => (part.kind === 'facts' ? part.facts : [])).reduce(mergeFacts, {}),
    rows: army.rows,
    commands,
    notes: parts.flatMap((part) => (part.kind === 'note' ? part.text : [])),
    claims: claimsOf(parts),
    unread: parts.flatMap((part) =>
      part.kind === 'doubt' ? { line: part.line, text: part.text, reason: part.reason } : [],
    ),
    cautions: [...parts.flatMap(cautionsOfPart), ...cautionsOfArmy(army, commands)],
  };
}
