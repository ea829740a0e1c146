import type { Content } from 'pdfmake/interfaces';
import type { DbmArmy } from '../army/army';
import { lineHeight } from './page';
import { HEAD_SIZE, linesOf, widestWord, type Block } from './sheet-parts';
import { sum } from '../base/arrays';

/** Room for "12+12", and the most that a name may take from the troops' column. */
const [NARROWEST, WIDEST] = [28, 56];
const MOST_LINES = 2;
const KEY_SIZE = 8;

export interface CommandColumns {
  columns: { heading: string; width: number }[];
  /** Says which command each number is, where the names are too long to stand over their columns. */
  key: Block;
}

/** The least that holds a heading on two lines with no word broken, if any does. */
function widthFor(heading: string): number | undefined {
  const least = Math.max(NARROWEST, Math.ceil(widestWord(heading, HEAD_SIZE, 'bold')) + 1);
  for (let width = least; width <= WIDEST; width++)
    if (linesOf(heading, HEAD_SIZE, width - 1, 'bold') <= MOST_LINES) return width;
  return undefined;
}

/** The columns of these commands on an army's sheet, whose whole `width` the key may take. */
export function commandColumns({ commandNames }: DbmArmy, commands: readonly number[], width: number): CommandColumns {
  const all = commands.map((index) => ({ number: `Cmd ${index + 1}`, name: commandNames[index]?.trim() }));
  const named = all.map(({ number, name }) => ({ heading: name || number, width: widthFor(name || number) ?? 0 }));
  if (named.every((column) => column.width > 0)) return { columns: named, key: { content: [], height: 0 } };

  const entries = all.flatMap(({ number, name }) => (name ? { number: `${number}: `, name } : []));
  const key: Content = {
    stack: entries.map(({ number, name }) => ({ text: [{ text: number, bold: true }, name] })),
    fontSize: KEY_SIZE,
    marginBottom: 4,
  };
  const lines = sum(entries, ({ number, name }) => linesOf(number + name, KEY_SIZE, width, 'bold'));
  return {
    columns: all.map(({ number }) => ({ heading: number, width: NARROWEST })),
    key: { content: [key], height: 4 + lines * lineHeight(KEY_SIZE) },
  };
}
