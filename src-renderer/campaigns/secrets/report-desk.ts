import { fileName } from '@shared/base/files';
import { activePlayer } from '@shared/campaign/campaign';
import type { Player } from '@shared/campaign/campaign-schema';
import { knowsRealm } from '@shared/campaign/map/sight';
import { briefingReport } from '@shared/campaign/reports/briefing';
import { gazette } from '@shared/campaign/reports/gazette';
import { privateReport } from '@shared/campaign/reports/private-report';
import { reportText, type Report } from '@shared/campaign/reports/reports';
import { sightingsOf } from '@shared/campaign/reports/sightings';
import { reportSheets } from '@shared/print/campaign-report';
import { mappedGazette, mappedReport, withMap } from '@shared/print/mapped-reports';
import type { MappedReport, TurnSources } from '@shared/print/mapped-reports';
import { settings } from '../../storage/settings';
import { download } from '../../ui/files';
import { renderPdf } from '../../workers/render-pdf';
import { printableBackdrop } from '../map/map-files';
import type { RecentPast, WholeCampaign } from './whole-campaign';

/** A player's report for the turn, or their briefing. With no player, the gazette. */
export interface WhichReport {
  player?: string;
  briefing?: boolean;
}

/** Makes every player's reports. One that the keeper may not read goes only into a file or onto the clipboard. */
export class ReportDesk {
  readonly #whole: WholeCampaign;
  readonly #past: RecentPast;

  constructor(whole: WholeCampaign, past: RecentPast) {
    this.#whole = whole;
    this.#past = past;
  }

  /** Undefined if the keeper may not read it. */
  read(which: WhichReport): Report | undefined {
    return this.#mayRead(which) ? this.#report(which) : undefined;
  }

  /** Those of them that the keeper may read, each with its map. */
  printable(all: readonly WhichReport[]): Promise<MappedReport[]> {
    return this.#mapped(all.filter((which) => this.#mayRead(which)));
  }

  copy(which: WhichReport): Promise<void> {
    return navigator.clipboard.writeText(reportText(this.#report(which)));
  }

  async savePage(which: WhichReport): Promise<void> {
    const { savePage } = await import('../mail/mail-files');
    await savePage(await this.#sources(), this.#player(which));
  }

  async saveMails(players: readonly string[]): Promise<void> {
    const { saveDrafts } = await import('../mail/mail-files');
    await saveDrafts(
      await this.#sources(),
      players.flatMap((player) => this.#player({ player }) ?? []),
    );
  }

  /** A PDF and a text of each, numbered so that no two names clash. */
  async saveZip(name: string, all: readonly WhichReport[]): Promise<void> {
    const { strToU8, zipSync } = await import('fflate');
    const files: Record<string, Uint8Array> = {};
    for (const [index, report] of (await this.#mapped(all)).entries()) {
      const own = `${String(index).padStart(2, '0')} ${report.title}`;
      files[fileName(own, 'pdf')] = await renderPdf(reportSheets([report], settings.get().paper));
      files[fileName(own, 'txt')] = strToU8(reportText(report));
    }
    download(fileName(name, 'zip'), zipSync(files, { level: 0 }), 'application/zip');
  }

  #mayRead({ player }: WhichReport): boolean {
    return player === undefined || knowsRealm(this.#whole.store.get().open.campaign.keeper, player);
  }

  #player({ player }: WhichReport): Player | undefined {
    return activePlayer(this.#whole.shown.campaign, player ?? null);
  }

  get #turn(): Omit<TurnSources, 'backdrop'> {
    const { campaign, log } = this.#whole.shown;
    return { campaign, logs: [...this.#past.logs, log], past: this.#past.openings };
  }

  async #sources(): Promise<TurnSources> {
    const turn = this.#turn;
    return { ...turn, backdrop: await printableBackdrop(this.#whole, turn.campaign) };
  }

  #report(which: WhichReport): Report {
    const [{ campaign, logs, past }, player] = [this.#turn, this.#player(which)];
    if (!player) return gazette(campaign, logs);
    if (which.briefing) return briefingReport(campaign, player);
    return privateReport(campaign, logs, player, sightingsOf(campaign, past, player.id));
  }

  async #mapped(all: readonly WhichReport[]): Promise<MappedReport[]> {
    const sources = await this.#sources();
    return all.map((which) => {
      const player = this.#player(which);
      if (!player) return mappedGazette(sources);
      return which.briefing ? withMap(this.#report(which), sources, player.id) : mappedReport(sources, player);
    });
  }
}
