import { extensionOf, mediaTypeOf } from '@shared/formats/extensions';
import { fileName } from '@shared/formats/file';
import { packLibrary } from '../storage/backups';
import { flush } from '../storage/writes';
import { download } from '../ui/files';
import { showError } from '../ui/toasts';

export async function exportLibrary(): Promise<void> {
  await flush();
  const packed = await packLibrary('request');
  if (!packed.ok) return showError(`The library was not exported: ${packed.reason}.`);
  // Swedish dates are written year first, and so sort.
  const name = fileName(`Strategikon library ${new Date().toLocaleDateString('sv')}`, extensionOf('library'));
  download(name, packed.value.bytes, mediaTypeOf('library'));
}
