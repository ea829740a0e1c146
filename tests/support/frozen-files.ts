import type { Result } from '@shared/base/result';
import { fixture } from './armies';

/** Opens the files that were frozen in a format. */
export const frozenFiles =
  (format: number) =>
  <T>(name: string, parse: (json: string) => Result<T>): T => {
    const read = parse(fixture(`format-${format}/${name}`));
    if (!read.ok) throw new Error(`${name}: ${read.reason}`);
    return read.value;
  };
