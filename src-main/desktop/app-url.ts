/** Never change these: the player's database belongs to this origin. */
export const APP_SCHEME = 'app';
export const APP_URL = 'app://strategikon/';

/** Compares protocol and host, because in Node the `origin` of a custom scheme is "null". */
export function isAppUrl(url: string): boolean {
  const own = new URL(APP_URL);
  const other = URL.parse(url);
  return other?.protocol === own.protocol && other.host === own.host;
}
