export type Format = 'pdf' | 'picture' | 'zip' | 'web' | 'text';

/** A book of 200 pages scanned in colour is about 100 MB. */
export const MAX_BOOK_BYTES = 500_000_000;
export const BOOK_TOO_BIG = 'it is over 500 MB, which is too big for a list book';

/** By these names a file is no text, whatever is in it. */
export const NAMED_DOCUMENT = /\.(?:pdf|png|jpe?g|docx?|hei[cf]|webp|tiff?|gif|bmp|avif)$/i;

const opening = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 1024));

/** Told by a file's first 1,024 bytes, since its name may be wrong. */
export function formatOf(name: string, bytes: Uint8Array): Format {
  const start = opening(bytes);
  if (start.startsWith('\x89PNG') || start.startsWith('\xff\xd8\xff')) return 'picture';
  if (start.startsWith('PK\x03')) return 'zip';
  if (start.includes('%PDF-')) return 'pdf';
  if (/\.xml$/i.test(name)) return 'text';
  return /\.x?html?$/i.test(name) || /^[^<]{0,9}<(?:[^]*<)?(?:!doctype html|html|body)\b/i.test(start) ? 'web' : 'text';
}

/** Whether reading it needs `BookTools`. */
export const hasPages = (format: Format): boolean => format === 'pdf' || format === 'picture';

/** A PDF, a picture, a Word file or a web page. An archive names its parts at its end. */
export function isDocument(name: string, bytes: Uint8Array): boolean {
  if (NAMED_DOCUMENT.test(name)) return true;
  const format = formatOf(name, bytes);
  return format === 'zip'
    ? new TextDecoder().decode(bytes.subarray(-65_536)).includes('word/document.xml')
    : format !== 'text';
}
