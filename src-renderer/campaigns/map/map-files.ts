import { fileName } from '@shared/base/files';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { loadEarth, needsEarth } from '@shared/campaign/geography/geography';
import type { Chart } from '@shared/drawing/map/chart';
import { roomyPoster } from '@shared/drawing/map/poster';
import { download } from '../../ui/files';
import type { CampaignSession } from '../session';
import type { Backdrop } from './use-backdrop';

const POSTER = { width: 1400, height: 1400 };
/** Twice the drawing's size prints sharply on A4. */
const PNG_SCALE = 2;

export async function decoded(url: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

export function painted(image: HTMLImageElement, scale: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width * scale,
    height: image.height * scale,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** For a file or a page. A picture is given as a JPEG, as PDFs and many drawing programs cannot show WebP. */
export async function printableBackdrop(
  session: Pick<CampaignSession, 'picture'>,
  { land, picture }: Campaign,
): Promise<Backdrop> {
  if (picture)
    return { picture: painted(await decoded(await session.picture(picture.id)), 1).toDataURL('image/jpeg', 0.8) };
  return needsEarth({ land, picture }) ? { earth: await loadEarth() } : {};
}

export const mapName = ({ title, subtitle }: Chart): string => `${title}, ${subtitle.replaceAll(' ·', ',')}`;

export async function saveMap(chart: Chart, backdrop: Backdrop, format: 'svg' | 'png'): Promise<void> {
  const { svg } = roomyPoster(chart, { ...POSTER, ...backdrop }, [1, 1.4, 2, 2.8]);
  const name = fileName(mapName(chart), format);
  if (format === 'svg') return download(name, svg, 'image/svg+xml');
  const canvas = painted(await decoded(`data:image/svg+xml,${encodeURIComponent(svg)}`), PNG_SCALE);
  const blob = (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))) as Blob;
  download(name, new Uint8Array(await blob.arrayBuffer()), 'image/png');
}
