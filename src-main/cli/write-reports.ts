import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import script from 'virtual:turn-page-script?raw';
import { audit } from '@shared/campaign/audit';
import { activePlayers } from '@shared/campaign/campaign';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { loadEarth, needsEarth } from '@shared/campaign/geography/geography';
import type { CampaignRecord } from '@shared/campaign/history-schema';
import type { TurnSources } from '@shared/print/mapped-reports';
import { gazettePage } from '@shared/print/turn-page/gazette-page';
import { picturesForPage } from '@shared/print/turn-page/page-map';
import { turnPage } from '@shared/print/turn-page/turn-page';
import { parseCampaignFile } from '@shared/stored/files/campaign-file';
import { accepted, fileError, readLargeText, refuse, refuseOverwriting, writeText } from './files';
import { columns, printJson, printLines } from './output';

async function backdropOf(
  file: string,
  { land, picture: own }: Campaign,
  { pictures }: CampaignRecord,
): Promise<TurnSources['backdrop']> {
  const url = pictures[own?.id ?? ''];
  if (!url) return needsEarth({ land, picture: own }) ? { earth: await loadEarth() } : {};
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')).catch(() => {
    throw fileError(file, 'its map’s picture cannot be read');
  });
  return picturesForPage((side, quality) => {
    const scale = Math.min(1, side / Math.max(image.width, image.height));
    const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const context = canvas.getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL('image/jpeg', quality);
  });
}

/** As the app opens a file: one that is still sealed needs no replay. */
async function sourcesIn(file: string): Promise<TurnSources> {
  const json = await readLargeText(file);
  const record = accepted(file, parseCampaignFile(json));
  const { history, faults } = audit(record, !record.seal);
  if (faults[0]) throw fileError(file, faults[0]);
  const { campaign, logs, closed } = history;
  const past = closed.map(({ opening }) => opening);
  return { campaign, logs: logs.slice(-2), past, backdrop: await backdropOf(file, campaign, record) };
}

export async function writeReports(file: string, { out, json }: { out: string; json?: boolean }): Promise<void> {
  const sources = await sourcesIn(file);
  await mkdir(out, { recursive: true }).catch(refuse(out));
  const write = async ({ name, html }: { name: string; html: string }): Promise<string> => {
    const path = join(out, name);
    refuseOverwriting(path, [file]);
    await writeText(path, html);
    return path;
  };
  const gazette = await write(gazettePage(sources));
  const pages = await Promise.all(
    activePlayers(sources.campaign).map(async (player) => ({
      realm: player.realm,
      file: await write(turnPage(sources, player, script)),
    })),
  );
  if (json) return printJson(pages);
  printLines(columns([['The gazette', gazette], ...pages.map((page) => [page.realm, page.file])]));
}
