import { showError } from '../../ui/toasts';
import type { OpenCampaign } from '../context';

const MAX_BYTES = 20_000_000;
/** A picture is drawn this wide in the map's own units, and kept at up to twice that. */
const MAP_WIDTH = 1600;
const MAX_PIXELS = 2 * MAP_WIDTH;

/** The picture is saved again as WebP, so that a scan does not swell every backup and campaign file. */
export async function addPicture({ session, act }: OpenCampaign, file: File): Promise<void> {
  if (file.size > MAX_BYTES) return showError(`“${file.name}” was not used: it is over 20 MB.`);
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return showError(`“${file.name}” was not used: it is not a PNG, JPEG or WebP picture.`);
  const shrink = Math.min(1, MAX_PIXELS / Math.max(bitmap.width, bitmap.height));
  const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * shrink));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, width, height);
  const id = session.addPicture(canvas.toDataURL('image/webp', 0.85));
  act({ type: 'setPicture', picture: { id, width: MAP_WIDTH, height: Math.ceil((MAP_WIDTH * height) / width) } });
}
