import { oncePer } from '@shared/base/arrays';
import { ok, type Result } from '@shared/base/result';
import { sentence } from '@shared/base/words';
import type { BattleNotes, Pledge } from '@shared/campaign/battles/aftermath-schema';
import { pledgeKey } from '@shared/campaign/battles/battle-dice';
import { knowsBattle } from '@shared/campaign/battles/sealed';
import { battleOf } from '@shared/campaign/campaign';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import type { OpenTurn } from '@shared/campaign/history';
import type { Step, StoredCampaign, TurnLog } from '@shared/campaign/history-schema';
import { battleView, type BattleInView } from '@shared/campaign/keeper/battle-view';
import { campaignView, type CampaignView } from '@shared/campaign/keeper/keeper-view';
import { eventFor, sealEvent, type StepRequest } from '@shared/campaign/keeper/requests';
import { seenLetter, type SeenLetter } from '@shared/campaign/keeper/seen-letters';
import { previewOf, seenLog, seenStep } from '@shared/campaign/keeper/seen-steps';
import type { Preview, SeenLog, SeenStep } from '@shared/campaign/keeper/seen-steps';
import type { Viewer } from '@shared/campaign/map/sight';
import { lettersEvent, parseOrders, type PasteOptions } from '@shared/campaign/orders/letters';
import { seedHash } from '@shared/campaign/seed';
import { notesKey } from '@shared/campaign/summary';
import { accountsOf } from '@shared/campaign/treasury/ledger';
import type { History } from '../storage/history';
import type { ReportDesk } from './secrets/report-desk';
import { readWholeCampaign, type WholeCampaign } from './secrets/whole-campaign';

export type { ReportDesk };

/** A turn as its viewer may know it. */
export interface SeenTurn {
  campaign: CampaignView;
  log: SeenLog;
}

/** Players' messages, once they have been read. */
export interface Post {
  /** `copyFaults` puts on the clipboard even those that are not shown, to be sent back unread. */
  letters: (SeenLetter & { copyFaults: () => Promise<void> })[];
  /** Takes the good ones, and tells the senders of the rest. Undefined if there is nothing to take and nobody to tell. */
  request?: StepRequest;
}

/** What has been worked out for one viewer, so that a screen is given the same object each time. */
interface Sight {
  viewer: Viewer;
  log: (log: TurnLog) => SeenLog;
  turn: (turn: OpenTurn) => SeenTurn;
  logs: (reading: Promise<TurnLog[]>) => Promise<SeenLog[]>;
}

const accountsIn = oncePer(accountsOf);

/**
 * An open campaign, as screens have it. This is their only way to the whole campaign, and it gives out nothing that
 * whoever keeps the file may not know.
 */
export class CampaignSession {
  readonly id: string;
  readonly firstTurn: number;
  readonly subscribe: (listener: () => void) => () => void;
  readonly #whole: WholeCampaign;
  #sight?: Sight;

  constructor(whole: WholeCampaign) {
    this.#whole = whole;
    this.id = whole.id;
    this.firstTurn = whole.charter.turn;
    this.subscribe = whole.store.subscribe;
  }

  /** The present keeper, also while an earlier turn is on view. */
  get viewer(): Viewer {
    return this.#present.campaign.keeper;
  }

  get present(): SeenTurn {
    return this.#seen.turn(this.#present);
  }

  /** The present, or the earlier turn that is on view. */
  get shown(): SeenTurn {
    return this.#seen.turn(this.#whole.shown);
  }

  get seedHash(): string {
    return seedHash(this.#whole.charter.seed);
  }

  /** Shows a turn as it stood just before it was ended, or with none the present. */
  view(turn?: number): Promise<void> {
    return this.#whole.view(turn);
  }

  /** Turns that are over, both ends included. The same promise each time, as `useAwaited` needs. */
  closedLogs(first: number, last: number): Promise<SeenLog[]> {
    return this.#seen.logs(this.#whole.closedLogs(first, last));
  }

  /** Undefined for a battle that is sealed. */
  battle(id: string | undefined): BattleInView | undefined {
    return battleView(this.#whole.shown.campaign, this.viewer, id);
  }

  /** Runs the rules on a step without taking it. */
  preview(request: StepRequest): Result<Preview> {
    const { campaign } = this.#whole.shown;
    const event = eventFor(campaign, request);
    const played = event.ok ? this.#whole.outcome(campaign, event.value) : event;
    return played.ok ? ok(previewOf(campaign, this.viewer, played.value)) : played;
  }

  act(request: StepRequest): Result<SeenStep> {
    const event = eventFor(this.#present.campaign, request);
    const step = event.ok ? this.#whole.act(event.value) : event;
    return step.ok ? ok(this.#see(step.value)) : step;
  }

  /** Each realm's orders are checked against what that realm has. */
  readOrders(text: string, options: PasteOptions): Result<Post> {
    const { campaign } = this.#present;
    const read = parseOrders(campaign, text, options);
    if (!read.ok) return read;
    const event = lettersEvent(read.value);
    const letters = read.value.map((letter) => ({
      ...seenLetter(campaign, this.viewer, letter, options.allHeaded),
      copyFaults: () => navigator.clipboard.writeText(letter.faults.map(sentence).join('\n')),
    }));
    return ok({ letters, request: event.dispatches.length > 0 || event.refused ? sealEvent(event) : undefined });
  }

  /** What an undo would take back. `hasGame` is for a choice of elements that a game on the battle screen began with. */
  get lastStep(): (Pick<SeenStep, 'type' | 'label'> & { reportsSent: boolean; hasGame: boolean }) | undefined {
    const { lastStep: step, reportsSent } = this.#whole;
    if (!step) return undefined;
    const { type, label } = this.#see(step);
    const battle = step.event.type === 'chooseElements' && battleOf(this.#present.campaign, step.event.army);
    return { type, label, reportsSent, hasGame: Boolean(battle && this.notesOf(battle)?.game) };
  }

  /** How many steps can be redone, the label of the next, and whether the end of a turn is among them. */
  get undone(): { count: number; label: string | undefined; endsTurn: boolean } {
    const { undone } = this.#whole.store.get();
    const next = undone.at(-1);
    const endsTurn = undone.some(({ event }) => event.type === 'endTurn');
    return { count: undone.length, label: next && this.#see(next).label, endsTurn };
  }

  undo(): Promise<void> {
    return this.#whole.undo();
  }

  redo(): void {
    this.#whole.redo();
  }

  /** What has been entered so far for a battle that is not sealed. */
  notesOf(battle: PendingBattle): BattleNotes | undefined {
    const known = knowsBattle(this.shown.campaign, this.viewer, battle);
    return known ? this.#whole.store.get().notes[notesKey(battle)] : undefined;
  }

  note(battle: PendingBattle, changes: BattleNotes): void {
    this.#whole.note(notesKey(battle), changes);
  }

  pledgeOf(battle: PendingBattle): Pledge | undefined {
    return this.#whole.store.get().pledges?.[pledgeKey(battle)];
  }

  pledge(battle: PendingBattle, pledge: Pledge): void {
    this.#whole.pledge(pledgeKey(battle), pledge);
  }

  get unrecorded(): StoredCampaign['unrecorded'] {
    return this.#whole.store.get().unrecorded;
  }

  setUnrecorded(unrecorded: StoredCampaign['unrecorded']): void {
    this.#whole.setUnrecorded(unrecorded);
  }

  /** The undo of a form that is filled in before it becomes a step: a battle's aftermath, or the settings. */
  formHistory(key: string): History {
    return this.#whole.formHistory(key);
  }

  forgetForm(key: string): void {
    this.#whole.forgetForm(key);
  }

  picture(id: string): Promise<string> {
    return this.#whole.picture(id);
  }

  /** Stores a picture for the map, and gives its id. */
  addPicture(url: string): string {
    return this.#whole.addPicture(url);
  }

  async saveAsFile(): Promise<void> {
    await (await import('./secrets/campaign-files')).saveCampaignFile(this.#whole);
  }

  async saveAsScenario(): Promise<void> {
    await (await import('./secrets/scenario-file')).saveScenario(this.#whole);
  }

  /** For the turn that is on view. */
  async openReports(): Promise<ReportDesk> {
    const [{ ReportDesk }, past] = await Promise.all([import('./secrets/report-desk'), this.#whole.recentPast()]);
    return new ReportDesk(this.#whole, past);
  }

  get #present(): OpenTurn {
    return this.#whole.store.get().open;
  }

  #see(step: Step): SeenStep {
    return seenStep(step, this.viewer, accountsIn(this.#present.campaign));
  }

  get #seen(): Sight {
    const { viewer } = this;
    if (this.#sight?.viewer === viewer) return this.#sight;
    // The present knows every account that there has been.
    const log = oncePer((whole: TurnLog) => seenLog(whole, viewer, accountsIn(this.#present.campaign)));
    return (this.#sight = {
      viewer,
      log,
      turn: oncePer((turn: OpenTurn) => ({ campaign: campaignView(turn.campaign, viewer), log: log(turn.log) })),
      logs: oncePer(async (reading: Promise<TurnLog[]>) => (await reading).map(log)),
    });
  }
}

export async function openSession(id: string): Promise<CampaignSession | undefined> {
  const whole = await readWholeCampaign(id);
  return whole && new CampaignSession(whole);
}
