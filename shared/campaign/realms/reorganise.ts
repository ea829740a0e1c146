import type { DbmArmy } from '../../army/army';
import { reviewArmy } from '../../army/review';
import { countIn } from '../../army/roster';
import { fail, ok, type Result } from '../../base/result';
import { dissolve, enlist, freeArmy, setRoster } from './armies';
import { LIMITS } from '../constants';
import type { Detachment } from '../campaign-schema';
import { rangeFault, type CampaignDraft } from '../draft';
import { appointGenerals } from './generals';
import { pointsOf } from '../treasury/ledger';
import {
  apOf,
  detachmentsOf,
  generalRow,
  negated,
  placesForCommands,
  sourceOf,
  withDetachments,
  withFallen,
  withOneCommander,
  COMMANDS,
} from './rosters';
import type { EventOf } from '../event-schema';

/** Gives each of some armies its new roster, after one has passed troops to another. */
function reorganise(draft: CampaignDraft, rosters: [id: string, roster: DbmArmy][], reason: string): void {
  for (const [id, roster] of rosters) {
    setRoster(draft, id, withOneCommander(roster), { kind: 'command', from: 'muster', reason });
    appointGenerals(draft, id);
  }
}

export function split(draft: CampaignDraft, event: EventOf<'split'>): Result<string> {
  const { campaign } = draft;
  const free = freeArmy(campaign, event.army);
  if (!free.ok) return free;
  const { id: from, owner, place, roster, generals, unpaid } = free.value;
  const made = enlist(draft, owner, event.name, place);
  if (!made.ok) return made;
  const to = made.value;
  const reason = `${event.name} split from ${free.value.name}`;
  if (unpaid) draft.changeArmy(to, { unpaid });
  if (!roster) {
    const amount = event.points ?? 0;
    draft.post({ book: 'points', kind: 'transfer', from, to, amount, reason });
    return rangeFault('the points split off', amount, 1, pointsOf(campaign, from) + amount - 1) ?? ok(reason);
  }
  const detachments = detachmentsOf(free.value, event.troops ?? []);
  if (!detachments.ok) return detachments;
  const kept = withDetachments(roster, negated(detachments.value));
  if (!kept.ok) return kept;
  const taken = withDetachments({ ...roster, rows: [], standards: [] }, detachments.value);
  if (!taken.ok) return taken;
  if (reviewArmy(kept.value).rows.length === 0) return fail(`that leaves nothing in ${free.value.name}`);
  const amount = Math.min(pointsOf(campaign, from), apOf(taken.value));
  draft.post({ book: 'points', kind: 'transfer', from, to, amount, reason });
  draft.changeArmy(to, {
    generals: generals.map((general, command) => (generalRow(kept.value, command) ? null : general)),
  });
  reorganise(
    draft,
    [
      [from, kept.value],
      [to, taken.value],
    ],
    reason,
  );
  return ok(reason);
}

export function merge(draft: CampaignDraft, event: EventOf<'merge'>): Result<string> {
  const { campaign } = draft;
  const [first, second] = [freeArmy(campaign, event.army), freeArmy(campaign, event.into)];
  if (!first.ok) return first;
  if (!second.ok) return second;
  const [army, into] = [first.value, second.value];
  if (army === into || army.owner !== into.owner) return fail('an army merges with another of the same realm');
  if (army.place !== into.place) return fail(`${army.name} and ${into.name} are not in one place`);
  if (army.roster?.list?.text !== into.roster?.list?.text) return fail('the two armies are from different lists');
  const amount = pointsOf(campaign, army.id);
  if (amount + pointsOf(campaign, into.id) > LIMITS.points) return fail(`an army has at most ${LIMITS.points} points`);
  const reason = `${army.name} joined ${into.name}`;
  draft.post({ book: 'points', kind: 'transfer', from: army.id, to: into.id, amount, reason });
  if (army.unpaid) draft.changeArmy(into.id, { unpaid: true });
  if (army.roster && into.roster) {
    const host = into.roster;
    const places = new Map(event.commands ?? placesForCommands(host, army.roster));
    const moved = (detachment: Detachment): Detachment => ({
      ...detachment,
      command: places.get(detachment.command) ?? detachment.command,
    });
    const detachments = reviewArmy(army.roster)
      .commands.flatMap(({ index, rows }) =>
        rows.map((row) => moved({ row: sourceOf(row), command: index, count: countIn(row, index) })),
      )
      // A general for whom there is no command retires.
      .filter(({ row, command }) => !row.role || !generalRow(host, command));
    const joined = withDetachments(host, detachments);
    if (!joined.ok) return joined;
    const generals = COMMANDS.map((command) => {
      const [own] = [...places].find(([, place]) => place === command) ?? [];
      return into.generals[command] ?? (own === undefined ? null : (army.generals[own] ?? null));
    });
    const standards = army.roster.standards.map((one) => ({ ...one, command: places.get(one.command) ?? one.command }));
    draft.changeArmy(into.id, { generals, fallen: withFallen(into.fallen, army.fallen.map(moved)) });
    reorganise(draft, [[into.id, { ...joined.value, standards: [...host.standards, ...standards] }]], reason);
  }
  dissolve(draft, army, reason);
  return ok(reason);
}
