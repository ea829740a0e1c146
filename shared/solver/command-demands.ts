import { MAX_COMMANDS, MAX_COUNT, MIN_COMMANDS } from '../army/army';
import { commandRules } from '../army/placing';
import { countIn, type Roster } from '../army/roster';
import { groupBy, sum, unique } from '../base/arrays';
import { BAGGAGE_PER_COMMAND } from '../lists/resolve/scale-limit';
import { listWords } from '../base/words';
import { isBaggage } from '../troops/element';
import { counted, type Candidate } from './candidates';
import { demand, type Demand } from './list-demands';
import { isLocked } from './locks';
import { atMost, each, equalTo, minus, times, type Program } from './program';
import { mayLead, tiesAgainst } from '../army/ties';

/** Troops that not every general may lead need one who may. */
function tieDemands(roster: Roster, generals: Candidate[], troops: Candidate[]): Demand[] {
  const candidates = [...generals, ...troops];
  const rules = commandRules(roster).filter((rule) =>
    candidates.some(({ id }) => rule.general.has(id) || rule.troops.has(id)),
  );
  const tied = troops.flatMap((candidate) => {
    const ties = unique(generals.flatMap((general) => tiesAgainst(rules, general, candidate)));
    if (ties.length === 0) return [];
    const leaders = counted(generals.filter((general) => mayLead(rules, general, candidate)));
    const own = ties.find((tie) => tie.all && tie.troops.has(candidate.id));
    return {
      words: own
        ? `${own.wording} must serve under their own general`
        : listWords(ties.map(({ label, wording }) => `${label} commands only ${wording}`)),
      inequality: atMost(minus(counted([candidate]), times(MAX_COUNT, leaders)), 0),
    };
  });
  return [...groupBy(tied, ({ words }) => words)].map(([words, group]) =>
    demand(words, ...group.map(({ inequality }) => inequality)),
  );
}

/** Locked rows stay in their commands, so each of those needs a general of its own who may lead them. */
function seatDemands(roster: Roster, generals: Candidate[], program: Program): Demand[] {
  const rules = commandRules(roster);
  const held = roster.commands.flatMap(({ index, name, rows }) => {
    const locked = rows.filter(({ id }) => isLocked(roster.army, id));
    if (locked.length === 0) return [];
    const seated = sum(locked, (row) => (row.role ? countIn(row, index) : 0));
    const suits = (general: Candidate): boolean =>
      seated <= 1 && locked.every((row) => (row.role ? row.id === general.id : mayLead(rules, general, row)));
    return {
      words: `${name} must have one general, who may lead the locked ${listWords(unique(locked.map((row) => row.name)))}`,
      seats: generals.filter(suits).map((general) => ({ general, variable: program.variable(1) })),
    };
  });
  for (const [general, seats] of groupBy(
    held.flatMap(({ seats }) => seats),
    (seat) => seat.general,
  ))
    program.require(atMost(minus(each(seats.map(({ variable }) => variable)), counted([general])), 0));
  return held.map(({ words, seats }) => demand(words, equalTo(each(seats.map(({ variable }) => variable)), 1)));
}

/**
 * What B3, B4 and C3 ask of an army's totals. Any totals that meet these can be shared among commands,
 * so the search needs no variable for each command, and has no mirror images to wade through.
 */
export function commandDemands(roster: Roster, candidates: readonly Candidate[], program: Program): Demand[] {
  const generals = candidates.filter(({ role }) => role);
  const troops = candidates.filter(({ role }) => !role);
  const commands = counted(generals);
  const baggage = counted(troops.filter(isBaggage));
  const always = [
    demand('An army has exactly one C-in-C', equalTo(counted(generals.filter(({ role }) => role === 'cinc')), 1)),
    demand(
      `A command has only ${BAGGAGE_PER_COMMAND} baggage elements`,
      atMost(minus(baggage, times(BAGGAGE_PER_COMMAND, commands)), 0),
    ),
  ];
  if (roster.army.scale === 'condensed')
    return [...always, demand('There is one general only at condensed scale', atMost(commands, 1))];
  return [
    ...always,
    demand(`An army has ${MIN_COMMANDS} to ${MAX_COMMANDS} commands, each with a general`, {
      terms: commands,
      min: MIN_COMMANDS,
      max: MAX_COMMANDS,
    }),
    ...tieDemands(roster, generals, troops),
    ...seatDemands(roster, generals, program),
  ];
}
