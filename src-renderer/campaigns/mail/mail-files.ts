import { strToU8, zipSync } from 'fflate';
import script from 'virtual:turn-page-script?raw';
import { fileName } from '@shared/base/files';
import type { Player } from '@shared/campaign/campaign-schema';
import type { TurnSources } from '@shared/print/mapped-reports';
import { gazettePage } from '@shared/print/turn-page/gazette-page';
import { picturesForPage } from '@shared/print/turn-page/page-map';
import { turnPage } from '@shared/print/turn-page/turn-page';
import { download } from '../../ui/files';
import { decoded, painted } from '../map/map-files';
import { draftMail } from './draft-mail';

async function withSmallPicture(sources: TurnSources): Promise<TurnSources> {
  if (!sources.backdrop.picture) return sources;
  const image = await decoded(sources.backdrop.picture);
  const backdrop = picturesForPage((side, quality) =>
    painted(image, Math.min(1, side / Math.max(image.width, image.height))).toDataURL('image/jpeg', quality),
  );
  return { ...sources, backdrop };
}

/** With no player, the gazette. */
export async function savePage(whole: TurnSources, player: Player | undefined): Promise<void> {
  const sources = await withSmallPicture(whole);
  const { name, html } = player ? turnPage(sources, player, script) : gazettePage(sources);
  download(name, html, 'text/html');
}

/** One zip: a draft for each player, and the gazette. */
export async function saveDrafts(whole: TurnSources, players: readonly Player[]): Promise<void> {
  const sources = await withSmallPicture(whole);
  const { campaign } = sources;
  const gazette = gazettePage(sources);
  const files = { [gazette.name]: strToU8(gazette.html) };
  for (const player of players) {
    // Lets a frame be painted.
    await new Promise((resolve) => setTimeout(resolve));
    const page = turnPage(sources, player, script);
    files[page.name.replace(/html$/, 'eml')] = strToU8(draftMail(campaign, page));
  }
  const name = fileName(`${campaign.name}, mails for turn ${campaign.turn}`, 'zip');
  download(name, zipSync(files, { level: 0 }), 'application/zip');
}
