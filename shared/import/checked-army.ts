import { MAX_AP_LIMIT, type Army, type DbmArmy } from '../army/army';
import { reviewDbaArmy } from '../army/dba-army';
import { faultsIn, verdictOf, type Finding, type Verdict } from '../army/finding';
import { newArmy, newDbmArmy, type ArmySetup } from '../army/new-army';
import { reviewArmy } from '../army/review';
import { rosterOf } from '../army/roster';
import { uncountedNote } from '../army/uncounted';
import { capitalise } from '../base/words';
import type { UnreadLine } from '../lists/model/list';
import { parseList } from '../lists/read/parse-list';
import { isOfContingent } from '../lists/resolve/contingent';
import { fromHalves } from '../troops/halves';
import { readDbaRoster } from './dba-roster';
import { reckon, type Reckoning } from './roster/differences';
import type { RosterReading } from './roster/read-roster';
import { readingOf, type RosterSource, type Source } from './source';
import { atPrices, given, onTerms, rosterNote, type ArmyOnTerms, type Terms } from './terms';

export type { Terms };

/** An army as it was read, with all that is wrong with it or with its reading. */
export interface CheckedArmy {
  army: Army;
  findings: Finding[];
  verdict: Verdict;
  /** Every open question: the roster's, then its list's, then its allies'. */
  unread: UnreadLine[];
  reading?: RosterReading;
  reckoning?: Reckoning;
}

const AP_STEP = 50;

function armyOf({ facts, rows, commands, notes, unread }: RosterReading, title: string, defaults: ArmySetup): DbmArmy {
  const { name, listName, player, year, apLimit, edition, scale, ...details } = facts;
  const setup = given({ name: name ?? listName ?? title, player, year, apLimit, edition, scale });
  return {
    ...newDbmArmy('', null, [], { ...defaults, ...setup }),
    details,
    rows,
    commandNames: commands.names,
    notes: [...notes, ...unread.map(({ text }) => uncountedNote(text))].join('\n'),
  };
}

/** The lines in doubt that an army brings with it: in its notes, in its list, and in the lists of the allies it uses. */
function unreadIn(army: Army, findings: readonly Finding[]): UnreadLine[] {
  const doubts = findings.flatMap(({ inDoubt }) => inDoubt ?? []);
  const ofAllies = army.game === 'DBM' ? army.allies.flatMap(({ text }) => parseList(text).unread) : [];
  return [
    ...doubts.flatMap(({ source, text }) =>
      source === 'roster' ? { line: 0, text, reason: 'it was not counted when the army was imported' } : [],
    ),
    ...(army.list ? parseList(army.list.text).unread : []),
    ...ofAllies.filter((line) => doubts.some(({ source, text }) => source === 'allies' && text === line.text)),
  ];
}

/** An army's own findings, after those that its reading and its terms gave. */
function checked({ army, findings: more }: ArmyOnTerms, unread: UnreadLine[] = []): CheckedArmy {
  const review = army.game === 'DBM' ? reviewArmy(army) : reviewDbaArmy(army);
  // The reading itself says more of its unread lines than the army's notes of them do.
  const own = review.findings.filter(({ inDoubt }) => unread.length === 0 || inDoubt?.source !== 'roster');
  const all = [...more, ...own];
  const findings = [...faultsIn(all), ...all.filter(({ severity }) => severity !== 'error')];
  return { army, findings, verdict: verdictOf(findings), unread: [...unread, ...unreadIn(army, own)] };
}

const unreadFault = ({ line, text, reason }: UnreadLine): Finding => ({
  severity: 'error',
  rule: 'roster',
  message: `Line ${line} was not understood: “${text}”. ${capitalise(reason)}`,
  inDoubt: { source: 'roster', text },
});

function checkDbaRoster(text: string, terms: Terms): CheckedArmy {
  const { army, list, faults } = readDbaRoster(text);
  if (list.unread.length > 0) {
    const findings = list.unread.map(unreadFault);
    return {
      army: onTerms(army, { ...terms, lists: [] }).army,
      findings,
      verdict: { ...verdictOf(findings), noList: !terms.lists?.length },
      unread: list.unread,
    };
  }
  const held = onTerms(army, terms);
  return checked({ ...held, findings: [...faults, ...held.findings] });
}

function checkRoster({ draft, title }: RosterSource, terms: Terms, defaults: ArmySetup): CheckedArmy {
  const reading = readingOf(draft);
  let army = onTerms(armyOf(reading, title, defaults), terms).army as DbmArmy;
  const cautions = [...reading.cautions];
  const ap = fromHalves(rosterOf(army).totals.ap);
  // A roster cannot break a limit that nobody has set.
  if ((terms.apLimit ?? terms.scale ?? reading.facts.apLimit) === undefined && ap > army.apLimit) {
    army = { ...army, apLimit: Math.min(MAX_AP_LIMIT, Math.ceil(ap / AP_STEP) * AP_STEP) };
    cautions.push(`The roster gives no AP limit, so it was checked against ${army.apLimit} AP`);
  }
  const { region, leader } = army.details;
  if (terms.choices === undefined && army.choices.length > 0 && !region && !leader)
    cautions.push(`The roster fits its list best with “${army.choices.join('”, “')}”, so it was checked that way`);
  const reckoning = reckon(army, reading.claims);
  const findings = [
    // Troops that were not read are not counted, so the army cannot be passed.
    ...reading.unread.map(unreadFault),
    ...[...reckoning.differences.map(({ message }) => message), ...cautions].map(rosterNote),
  ];
  return { ...checked({ army, findings }, reading.unread), reading, reckoning };
}

/** Which of the lists that an army was held to are its sender's own copies, and so prove nothing to an organiser. */
function carriedBy({ army, unlisted = [] }: ArmyOnTerms, { lists = [] }: Terms): Verdict['carried'] {
  if (lists.length === 0) return army.list ? 'list' : undefined;
  if (army.game === 'DBA') return unlisted.length > 0 ? 'allies' : undefined;
  const { rows, resolved } = rosterOf(army);
  const own = lists.map(({ text }) => parseList(text).name);
  const used = resolved?.contingents.filter(({ id }) => rows.some((row) => isOfContingent(row, id))) ?? [];
  return used.some(({ list }) => list && !own.includes(list.name)) ? 'allies' : undefined;
}

/** An army file. Where the terms name the prices, `prices` are the only changes to them that count. */
export function checkArmy(sent: Army, terms: Terms = {}, { prices = {} }: ArmySetup = {}): CheckedArmy {
  const held = onTerms(sent, terms);
  const carried = carriedBy(held, terms);
  const entry = checked(held.army.game === 'DBM' && terms.edition ? atPrices(held.army, prices, !!carried) : held);
  return { ...entry, verdict: { ...entry.verdict, carried } };
}

/** Prices and checks a source. `defaults` are for what neither a roster nor the terms say. */
export function checkSource(source: Source, terms: Terms = {}, defaults: ArmySetup = {}): CheckedArmy {
  switch (source.kind) {
    case 'roster':
      return checkRoster(source, terms, defaults);
    case 'army':
      return checkArmy(source.army, terms, defaults);
    case 'list':
      return checkArmy(newArmy('', { id: null, text: source.text }, []), terms);
    case 'dbaRoster':
      return checkDbaRoster(source.text, terms);
  }
}
