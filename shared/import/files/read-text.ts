import { fail, ok, type Result } from '../../base/result';
import { listSizeFault } from '../../base/text';
import { parseList } from '../../lists/read/parse-list';
import { isDbaRoster } from '../dba-roster';
import { isHeader } from '../roster/columns';
import { draftOf } from '../roster/draft';
import { MAX_ROSTER_CHARACTERS, TOO_MANY_CHARACTERS } from '../roster/limits';
import { holdsElements } from '../roster/terms';
import type { Source } from '../source';
import { isList } from './is-list';
import { listsIn } from './lists-in';
import { rosterSource } from './roster-source';

/** A spreadsheet pads its rows with empty cells, and its last with empty rows. */
const PADDING = /(?<![,;\t])([,;\t])[,;\t]{30,}$/gm;
/** Separators and quotation marks do not count towards a roster's own limit. */
const MAX_TEXT_CHARACTERS = 2 * MAX_ROSTER_CHARACTERS;

function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(PADDING, '$1');
}

/** The separator under which some line is a table's header, or else most rows have one class and a count in cells. */
function separatorOf(text: string): string | undefined {
  const lines = text.split(/[\r\n]+/, 60).filter((line) => line.length < 1000);
  const cellsOf = (line: string, separator: string): string[] =>
    line.split(separator).map((cell) => cell.replaceAll('"', '').trim());
  const isRow = (cells: string[]): boolean =>
    cells.length > 2 && cells.some((cell) => /^\d+$/.test(cell)) && cells.filter(holdsElements).length === 1;
  const tabular = (separator: string): boolean => {
    const rows = lines.filter((line) => line.includes(separator) && isRow(cellsOf(line, separator)));
    return rows.length > 1 && rows.length > lines.filter(holdsElements).length / 2;
  };
  const heads = (separator: string): boolean => lines.some((line) => isHeader(cellsOf(line, separator)));
  return [';', ',', '\t'].find(heads) ?? (text.includes('\t') ? undefined : [';', ','].find(tabular));
}

export const listSources = (title: string, texts: readonly string[]): Source[] =>
  texts.map((text, _, { length }) => ({
    kind: 'list',
    title: length > 1 ? `${title}, ${parseList(text).name}` : title,
    text,
  }));

const alone = (source: Result<Source>): Result<Source[]> => (source.ok ? ok([source.value]) : source);

/** Reads the text of a paste or a file, whichever format it is in. A format's library is loaded only if it is needed. */
export async function readText(title: string, written: string, extension = ''): Promise<Result<Source[]>> {
  const start = written.trimStart();
  if (/^(?:%PDF|\{\\rtf)/.test(start)) return fail('it is a PDF or RTF document: copy its text and paste that');
  if (written.includes('\0')) return fail('it is not text or an xlsx workbook: save it as one of those');
  const text = written.length > MAX_ROSTER_CHARACTERS ? withoutPadding(written) : written;
  if (text.length > MAX_TEXT_CHARACTERS) return fail(TOO_MANY_CHARACTERS);
  if (extension === 'xml' || /^<(?:\?xml|army\b|!)/i.test(start)) {
    const draft = (await import('./ald')).parseAld(text.trimStart());
    return draft.ok ? alone(rosterSource(title, draft.value)) : draft;
  }
  if (!listSizeFault(text) && isDbaRoster(text)) return ok([{ kind: 'dbaRoster', title, text }]);
  if (isList(text)) return ok(listSources(title, listsIn(text)));
  const separator = separatorOf(text);
  const quoted = separator !== '\t' || /(?:^|\t)"/m.test(text);
  if (/^[ct]sv$/.test(extension) || (separator && quoted)) {
    const draft = (await import('./csv')).parseCsv(text, separator);
    return draft.ok ? alone(rosterSource(title, draft.value)) : draft;
  }
  const source = rosterSource(title, draftOf(text));
  return source.ok ? ok([{ ...source.value, typed: true }]) : source;
}
