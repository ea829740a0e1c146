import { withoutKeys } from '@shared/base/records';
import type { Pledge, BattleNotes } from '@shared/campaign/battles/aftermath-schema';
import type { Campaign, Charter } from '@shared/campaign/campaign-schema';
import { advance, withoutLastStep, type OpenTurn } from '@shared/campaign/history';
import type { TurnLog, Step, StoredCampaign } from '@shared/campaign/history-schema';
import type { CampaignEvent } from '@shared/campaign/event-schema';
import { recentCache } from '@shared/base/arrays';
import { ok, type Result } from '@shared/base/result';
import { History } from '../../storage/history';
import { apply } from '@shared/campaign/events';
import { Store } from '../../storage/store';
import { campaigns, writePart } from '../records';
import { readLatest } from '../../storage/writes';
import type { CampaignParts } from '@shared/stored/kinds/campaigns';
import { partId } from '@shared/stored/records';
import { TURNS_REMEMBERED } from '@shared/campaign/reports/sightings';
import { byId } from '@shared/campaign/campaign';
import { withoutStaleGames, notesKey } from '@shared/campaign/summary';

type Kept = Omit<StoredCampaign, 'id' | 'charter' | 'snapshot'>;
type Outcome = ReturnType<typeof apply>;

interface State extends Kept {
  open: OpenTurn;
  /** An earlier turn that is being looked at. */
  past?: OpenTurn;
}

const KEPT_PLEDGES = 200;
const KEPT_NOTES = 30;
/** Turns are read so many at a time, so that a frame can be painted between. */
const BATCH = 8;

/** What reports need besides the turn itself. */
export interface RecentPast {
  /** The last turn's, if there was one. */
  logs: TurnLog[];
  /** The campaign as each of the last few turns began, oldest first. */
  openings: Campaign[];
}

async function readPart<Kind extends keyof CampaignParts>(
  kind: Kind,
  campaign: string,
  key: number | string,
): Promise<CampaignParts[Kind]> {
  const part = await readLatest<CampaignParts[Kind]>(kind, partId(campaign, key));
  if (!part)
    throw new Error(`Part of this campaign is missing from the library (${kind} ${key}). Open a saved copy of it.`);
  return part;
}

/** An open campaign, with every realm's secrets. It holds one turn, and reads the others only when they are asked for. */
export class WholeCampaign {
  readonly store: Store<State>;
  private readonly logs = new Map<number, Promise<TurnLog>>();
  private spans = recentCache<Promise<TurnLog[]>>(8);
  private readonly pictures = recentCache<Promise<string>>(2);
  private readonly formHistories = new Map<string, History>();
  private last?: { campaign: Campaign; asked: string; outcome: Outcome };

  constructor(
    readonly id: string,
    readonly charter: Charter,
    state: State,
  ) {
    this.store = new Store(state);
  }

  /** The present, or the earlier turn that is on view. */
  get shown(): OpenTurn {
    const { open, past } = this.store.get();
    return past ?? open;
  }

  /** A step is previewed at each render of its form and then taken, and a turn with many regents is slow to work out. */
  outcome(campaign: Campaign, event: CampaignEvent): Outcome {
    const asked = JSON.stringify(event);
    if (this.last?.campaign !== campaign || this.last.asked !== asked)
      this.last = { campaign, asked, outcome: apply(campaign, event) };
    return this.last.outcome;
  }

  act(event: CampaignEvent): Result<Step> {
    const { open, undone, notes } = this.store.get();
    const played = this.outcome(open.campaign, event);
    if (!played.ok) return played;
    const { campaign, step } = played.value;
    // A battle that is made afresh owes nothing to one that was undone.
    const fresh = campaign.battles.filter(({ id }) => !byId(open.campaign.battles, id)).map(notesKey);
    for (const key of fresh) this.forgetForm(key);
    this.take(step, {
      // A new step ends the chance to redo. Printing reports changes nothing, and so does not.
      undone: event.type === 'sendReports' ? undone : [],
      notes: withoutKeys(notes, fresh),
    });
    return ok(step);
  }

  /** What an undo would take back. Before a turn's first step comes the ending of the turn before. */
  get lastStep(): Step | undefined {
    const { turn, steps } = this.store.get().open.log;
    const last = steps.findLast(({ event }) => event.type !== 'sendReports');
    if (last || turn === this.charter.turn) return last;
    // What came of it is in the turn before, which need not be read for this.
    return {
      event: { type: 'endTurn' },
      label: `End of turn ${turn - 1}`,
      entries: [],
      news: [],
      rolls: [],
      changes: {},
    };
  }

  /** Whether reports have gone out since `lastStep`. That mark is no change in itself, so an undo takes both. */
  get reportsSent(): boolean {
    return this.store.get().open.log.steps.at(-1)?.event.type === 'sendReports';
  }

  async undo(): Promise<void> {
    if (!this.lastStep) return;
    while (this.reportsSent) this.takeBack(this.store.get().open);
    const { open } = this.store.get();
    if (open.log.steps.length > 0) return this.takeBack(open);
    const reopened = await this.closedTurn(open.log.turn - 1);
    // Something else was done while the turn was being read.
    if (this.store.get().open !== open) return;
    writePart('campaignTurns', this.id, open.log.turn, undefined);
    writePart('campaignOpenings', this.id, open.log.turn, undefined);
    this.logs.delete(reopened.log.turn);
    this.spans = recentCache(8);
    this.takeBack(reopened);
  }

  redo(): void {
    const { undone, notes } = this.store.get();
    const step = undone.at(-1);
    if (step) this.take(step, { undone: undone.slice(0, -1), notes });
  }

  async view(turn?: number): Promise<void> {
    const closed =
      turn !== undefined && turn < this.store.get().open.log.turn ? await this.closedTurn(turn) : undefined;
    this.store.set({ ...this.store.get(), past: closed && withoutLastStep(closed.opening, closed.log) });
  }

  formHistory(key: string): History {
    const history = this.formHistories.get(key) ?? new History();
    this.formHistories.set(key, history);
    return history;
  }

  forgetForm(key: string): void {
    this.formHistories.delete(key);
  }

  setUnrecorded(unrecorded: Kept['unrecorded']): void {
    this.change({ unrecorded });
  }

  note(key: string, changes: BattleNotes): void {
    const { notes: all, open } = this.store.get();
    const pending = open.campaign.battles.map(({ id }) => id);
    // Those of settled battles are kept for a while, so that an undo brings their marks back.
    const others = Object.entries(all).filter(([other]) => other !== key);
    const kept = others.filter(
      ([other], index) => index >= others.length - KEPT_NOTES || pending.includes(other.split(' ')[0] ?? ''),
    );
    this.change({ notes: Object.fromEntries([...kept, [key, { ...all[key], ...changes }]]) });
  }

  pledge(key: string, pledge: Pledge): void {
    const { [key]: earlier, ...others } = this.store.get().pledges ?? {};
    const kept = Object.entries(others).slice(-KEPT_PLEDGES);
    // The first choice stands: it was the one made blind.
    this.change({ pledges: { ...Object.fromEntries(kept), [key]: { ...pledge, ...earlier } } });
  }

  closedLogs(first: number, last: number): Promise<TurnLog[]> {
    const start = Math.max(first, this.charter.turn);
    return this.spans(`${start} ${last}`, async () => {
      const turns = Array.from({ length: Math.max(0, last - start + 1) }, (_, index) => start + index);
      const logs: TurnLog[] = [];
      while (turns.length > 0)
        logs.push(...(await Promise.all(turns.splice(0, BATCH).map((turn) => this.closedLog(turn)))));
      return logs;
    });
  }

  picture(id: string): Promise<string> {
    return this.pictures(id, async () => (await readPart('campaignPictures', this.id, id)).url);
  }

  addPicture(url: string): string {
    const id = crypto.randomUUID();
    writePart('campaignPictures', this.id, id, { id, url });
    return id;
  }

  async recentPast(): Promise<RecentPast> {
    const { turn } = this.shown.log;
    const first = Math.max(this.charter.turn, turn - TURNS_REMEMBERED);
    const [logs, ...openings] = await Promise.all([
      this.closedLogs(turn - 1, turn - 1),
      ...Array.from({ length: turn - first }, (_, index) => readPart('campaignOpenings', this.id, first + index)),
    ]);
    return { logs, openings };
  }

  private closedLog(turn: number): Promise<TurnLog> {
    const log = this.logs.get(turn) ?? readPart('campaignTurns', this.id, turn);
    this.logs.set(turn, log);
    return log;
  }

  private async closedTurn(turn: number): Promise<Omit<OpenTurn, 'campaign'>> {
    const [opening, log] = await Promise.all([readPart('campaignOpenings', this.id, turn), this.closedLog(turn)]);
    return { opening, log };
  }

  private take(step: Step, { undone, notes }: Pick<Kept, 'undone' | 'notes'>): void {
    const { open, closed } = advance(this.store.get().open, step);
    if (closed) {
      writePart('campaignTurns', this.id, closed.turn, closed);
      writePart('campaignOpenings', this.id, open.log.turn, open.opening);
      this.logs.set(closed.turn, Promise.resolve(closed));
    }
    this.moveTo(open, undone, notes);
  }

  private takeBack({ opening, log }: Omit<OpenTurn, 'campaign'>): void {
    const { undone, notes } = this.store.get();
    this.moveTo(withoutLastStep(opening, log), [...undone, ...log.steps.slice(-1)], notes);
  }

  private moveTo(open: OpenTurn, undone: Step[], notes: Kept['notes']): void {
    const before = this.store.get().open.campaign;
    writePart('campaignTurns', this.id, open.log.turn, open.log);
    this.change({ open, undone, notes: withoutStaleGames(notes, before, open.campaign), past: undefined });
  }

  private change(changes: Partial<State>): void {
    const state = { ...this.store.get(), ...changes };
    const { open, past: _past, ...kept } = state;
    campaigns.add({ ...kept, id: this.id, charter: this.charter, snapshot: open.campaign });
    this.store.set(state);
  }
}

/** Read afresh on each visit, so that what is in memory can never hide a restored backup or an emptied bin. */
export async function readWholeCampaign(id: string): Promise<WholeCampaign | undefined> {
  const stored = await campaigns.read(id);
  if (!stored) return undefined;
  const { id: _id, charter, snapshot: campaign, ...kept } = stored;
  const [opening, log] = await Promise.all([
    readPart('campaignOpenings', id, campaign.turn),
    readPart('campaignTurns', id, campaign.turn),
  ]);
  return new WholeCampaign(id, charter, { ...kept, open: { opening, log, campaign } });
}
