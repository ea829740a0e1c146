/** The version of all that is stored, in files and in the database. Raise it along with steps in `../migrations`. */
export const FORMAT_VERSION = 2;

/** Every file of ours says what it holds and in which version. */
export const makeFile = (kind: string, content: unknown): string =>
  `${JSON.stringify({ format: `strategikon-${kind}`, version: FORMAT_VERSION, [kind]: content }, null, 2)}\n`;

/** The kind that `makeFile` was given. It is written first, so the start of a file is enough. */
export const kindOfFile = (text: string): string | undefined => /"format"\s*:\s*"strategikon-([\w-]+)"/.exec(text)?.[1];
