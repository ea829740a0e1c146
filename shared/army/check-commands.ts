import { only, sum, unique } from '../base/arrays';
import type { CommandConstraint } from '../lists/resolve/constraint';
import { BAGGAGE_PER_COMMAND } from '../lists/resolve/scale-limit';
import { listWords, plural } from '../base/words';
import { isBaggage } from '../troops/element';
import { commandName, MIN_COMMANDS } from './army';
import { addTo, countsOf, handOver, rowFor, setCounts } from './edit';
import type { Finding, Fix } from './finding';
import { commandRules, commandsFor, freeCommands, goesAnywhere, leads } from './placing';
import { countIn, type Command, type Roster, type RosterRow } from './roster';

const error = (rule: string, message: string, more: Partial<Finding> = {}): Finding => ({
  severity: 'error',
  rule,
  message,
  ...more,
});
const names = (rows: readonly RosterRow[]): string => listWords(unique(rows.map(({ name }) => name)));

function checkCommander(roster: Roster): Finding[] {
  const rows = roster.rows.filter(({ role }) => role === 'cinc');
  const actual = sum(rows, ({ taken }) => taken);
  if (actual === 1) return [];
  const offers = [...(roster.resolved?.offers.values() ?? [])].filter(
    ({ option }) => option.role === 'cinc' && !option.supersededBy,
  );
  const offer = actual === 0 ? only(offers) : undefined;
  const command = offer && commandsFor(roster, offer)[0];
  const fix: Fix | undefined =
    offer && command !== undefined
      ? { label: 'Add him', apply: (army) => addTo(army, rowFor(offer), command, 1) }
      : undefined;
  const message = actual === 0 ? 'The army has no C-in-C' : `C-in-C: ${actual} taken, but an army has exactly 1`;
  return [error('B3', message, { place: rows[0]?.id ?? offers[0]?.option.id, actual, allowed: 1, fix })];
}

function checkGeneral(command: Command): Finding[] {
  const actual = sum(command.generals, (row) => countIn(row, command.index));
  if (actual === 1) return [];
  const message =
    actual === 0
      ? `There is no general in ${command.name}`
      : `There are ${actual} generals in ${command.name}, and there may be only 1`;
  return [
    error('B3', message, {
      command: command.index,
      place: (command.generals.at(-1) ?? command.rows[0])?.id,
      actual,
      allowed: 1,
    }),
  ];
}

/** Every command has its baggage wherever the army lists it, so only the total can be wrong. */
function checkBaggage({ rows, commands, army }: Roster): Finding[] {
  const baggage = rows.filter(isBaggage);
  const actual = sum(baggage, ({ taken }) => taken);
  const allowed = BAGGAGE_PER_COMMAND * Math.max(1, commands.length);
  const basis = army.scale === 'normal' ? ` (${BAGGAGE_PER_COMMAND} a command)` : '';
  const message = `Baggage: ${actual} taken, at most ${allowed} allowed${basis}`;
  return actual > allowed ? [error('B3', message, { place: baggage[0]?.id, actual, allowed })] : [];
}

function checkTies(rule: CommandConstraint, { commands }: Roster): Finding[] {
  const led = commands.filter((command) => leads(rule, command));
  const home = only(led);
  return commands.flatMap((command) => {
    const { index, name } = command;
    const troops = command.rows.filter((row) => !row.role && !goesAnywhere(row));
    const isLed = led.includes(command);
    const astray = troops.filter(({ id }) => (isLed ? !rule.troops.has(id) : rule.all && rule.troops.has(id)));
    // With no such general in the army, it is he that is lacking, and a contingent's own limit says so.
    if (astray.length === 0 || (led.length === 0 && astray.every(({ offer }) => offer?.contingent))) return [];
    const place = { command: index, place: astray[0]?.id };
    if (isLed)
      return [
        error('B4', `${rule.label} commands only ${rule.wording}, so cannot lead ${names(astray)} in ${name}`, place),
      ];
    const fix: Fix | undefined = home && {
      label: `Move to ${home.name}`,
      apply: (army) =>
        astray.reduce((current, row) => handOver(current, row, index, home.index, countIn(row, index)), army),
    };
    return [
      error('B4', `${names(astray)} in ${name} must serve under their own general (${rule.wording})`, {
        ...place,
        fix,
      }),
    ];
  });
}

/** Fortifications need no command, but the player should know that they are paid for. */
function checkUnassigned(roster: Roster): Finding[] {
  return roster.rows.flatMap((row): Finding[] => {
    const { id, name, offer, role, unassigned = 0 } = row;
    if (unassigned === 0 || isBaggage(row)) return [];
    const leaderless = roster.commands.filter(({ generals }) => generals.length === 0).map(({ index }) => index);
    const likeliest = roster.commands.toSorted((a, b) => countIn(row, b.index) - countIn(row, a.index));
    const unlisted = role ? [...leaderless, ...freeCommands(roster)] : likeliest.map(({ index }) => index);
    const [command = 0] = offer ? commandsFor(roster, offer) : unlisted;
    const fix: Fix = {
      label: `Put in ${commandName(roster.army, command)}`,
      apply: (army) => addTo(setCounts(army, row, countsOf(army, id), 0), row, command, unassigned),
    };
    const message = `${name}: ${unassigned} in no command, and still paid for`;
    return [
      {
        severity: goesAnywhere(row) ? 'note' : 'error',
        rule: 'B3',
        message,
        place: id,
        actual: unassigned,
        allowed: 0,
        fix,
      },
    ];
  });
}

/** Generals and commands: B3, B4 and C3. */
export function checkCommands(roster: Roster): Finding[] {
  const { army, commands, rows } = roster;
  const findings = [...checkCommander(roster), ...checkUnassigned(roster), ...checkBaggage(roster)];
  if (army.scale === 'condensed') {
    // A list's other generals are reported as rows that it does not offer.
    const others = rows.filter(({ role, line }) => role && role !== 'cinc' && line === undefined);
    return [
      ...findings,
      ...others.map(({ id, name }) =>
        error('C3', `${name}: there is one general only at condensed scale`, { place: id }),
      ),
    ];
  }
  if (commands.length < MIN_COMMANDS) {
    const message = `The army has ${plural(commands.length, 'command')}, and needs at least ${MIN_COMMANDS}, each with a general`;
    findings.push(error('B3', message, { actual: commands.length, allowed: MIN_COMMANDS }));
  }
  return [
    ...findings,
    ...commands.flatMap(checkGeneral),
    ...commandRules(roster).flatMap((rule) => checkTies(rule, roster)),
  ];
}
