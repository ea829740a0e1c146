import { campaignSchema, type Charter, type Campaign } from './campaign-schema';
import { CampaignHistory } from './history';
import type { TurnLog, LoggedRoll, Step, CampaignRecord } from './history-schema';
import { BOOKS } from './constants';
import type { LedgerEntry } from './treasury/ledger-schema';
import { seedHash, sealOf } from './seed';
import { sameEntry, replay } from './replay';
import { makePatch, applyPatch } from './patch';
import { seededRoll } from '../base/dice';

export interface Audit {
  /** As far as the first fault. */
  history: CampaignHistory;
  faults: string[];
  /** The steps of an unedited file that today's rules would play otherwise. They stand as recorded. */
  otherRules: string[];
  entries: number;
  seededRolls: number;
  /** With the turn in which each was rolled. */
  typedRolls: LoggedRoll[];
}

function isSeeds({ key, turn, die, value }: LoggedRoll, seed: string): boolean {
  const [purpose = '', ...subject] = key.split('/');
  return value === seededRoll(die, { seed, turn, purpose, subject: subject.join('/') }).value;
}

/** What can be checked with no rules at all. `posted` is the entries before the step's. */
function recordFault({ event, rolls }: Step, seed: string, posted: LedgerEntry[]): string | undefined {
  for (const roll of rolls) {
    const real = event.typed?.[roll.key];
    if (roll.typed !== (real !== undefined) || (roll.typed ? roll.value !== real : !isSeeds(roll, seed)))
      return `“${roll.label}” is recorded as ${roll.value}, which is not what the seed gives or what was typed`;
  }
  return event.type === 'reverse' && !sameEntry(event.entry, posted[event.entry.number - 1])
    ? 'it reverses an entry that was never posted'
    : undefined;
}

function booksFault({ balances }: Campaign, posted: LedgerEntry[]): string | undefined {
  const book = BOOKS.find((name) => {
    const left = new Map(Object.entries(balances[name]));
    for (const { from, to, amount } of posted.filter((entry) => entry.book === name))
      left.set(from, (left.get(from) ?? 0) + amount).set(to, (left.get(to) ?? 0) - amount);
    return [...left.values()].some((balance) => balance !== 0);
  });
  return book && `The ledger of ${book} does not balance`;
}

const sameKey = (a: LoggedRoll, b: LoggedRoll | undefined): boolean =>
  a.key === b?.key && a.turn === b.turn && a.die === b.die;

function ruleDifference(before: Campaign, step: Step): string | undefined {
  const { played, difference } = replay(before, step);
  if (difference || !played) return difference;
  const rekeyed = step.rolls.find((roll, index) => !sameKey(roll, played.step.rolls[index]));
  if (rekeyed) return `“${rekeyed.label}” is not the roll that the rules call for`;
  const [changed] = Object.keys(makePatch(applyPatch(before, step.changes), played.campaign));
  return changed && `it leaves “${changed}” otherwise than the rules do`;
}

/**
 * Checks a file's seal, dice and books, none of which needs the rules, and pauses after each turn. Replaying it as well
 * shows where an edited file was changed, and which steps of a sound one were played under other rules.
 */
export function* auditing(record: CampaignRecord, replaying = true): Generator<number, Audit> {
  const { charter, turns, seal } = record;
  const history = new CampaignHistory(charter);
  const audit: Audit = { history, faults: [], otherRules: [], entries: 0, seededRolls: 0, typedRolls: [] };
  const failing = (fault: string | undefined): Audit => ({ ...audit, faults: fault ? [fault] : [] });
  const posted: LedgerEntry[] = [];
  if (record.seedHash !== seedHash(charter.seed)) return failing('The seed is not the one whose hash is recorded');
  for (const { turn, steps } of turns) {
    for (const step of steps) {
      const at = `Turn ${turn}, “${step.label}”`;
      const before = history.campaign;
      if (before.turn !== turn) return failing(`${at}: it is filed under the wrong turn`);
      const difference = replaying ? ruleDifference(before, step) : undefined;
      const unproven = replaying ? difference : step === steps.at(-1);
      const fault =
        recordFault(step, charter.seed, posted) ??
        (seal ? undefined : difference) ??
        (unproven && !campaignSchema.safeParse(applyPatch(before, step.changes)).success && 'its changes are damaged');
      if (fault) return failing(`${at}: ${fault}`);
      if (difference) audit.otherRules.push(`${at}: ${difference}`);
      history.add(step);
      for (const entry of step.entries) audit.entries = posted.push(entry);
      for (const roll of step.rolls) {
        if (roll.typed) audit.typedRolls.push({ ...roll, turn });
        else audit.seededRolls++;
      }
    }
    yield turn;
  }
  const { campaign } = history;
  if (turns.at(-1)?.turn !== campaign.turn) return failing(`Turn ${campaign.turn} is missing`);
  return failing(booksFault(campaign, posted) ?? (seal ? undefined : 'It has been changed since it was saved'));
}

export function audit(record: CampaignRecord, replaying?: boolean): Audit {
  const run = auditing(record, replaying);
  for (;;) {
    const { done, value } = run.next();
    if (done) return value;
  }
}

export const recordOf = (
  charter: Charter,
  turns: TurnLog[],
  pictures: CampaignRecord['pictures'] = {},
): CampaignRecord => ({
  charter,
  seedHash: seedHash(charter.seed),
  turns,
  seal: sealOf(charter, turns),
  pictures,
});
