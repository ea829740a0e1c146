import type { Army, DbmArmy } from '../army/army';
import { hasListPrice } from '../army/list-price';
import { rosterOf } from '../army/roster';
import { variantsOn } from '../battle/variants/registry';
import { isBaggage } from '../troops/element';
import { entryForm } from './entry-form';
import { dbaText, dbmText } from './text';

export const EXPORT_FORMATS = {
  text: { label: 'Plain text', extension: 'txt', type: 'text/plain' },
  markdown: { label: 'Markdown', extension: 'md', type: 'text/markdown' },
  xlsx: {
    label: 'Excel',
    extension: 'xlsx',
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  },
  csv: { label: 'CSV', extension: 'csv', type: 'text/csv' },
  ald: { label: 'Army List Designer', extension: 'xml', type: 'application/xml' },
} as const;
export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** Entry forms and Army List Designer are for DBM. */
export const formatsFor = ({ game }: Army): ExportFormat[] =>
  game === 'DBA' ? ['text', 'markdown'] : (Object.keys(EXPORT_FORMATS) as ExportFormat[]);

export async function exportArmy(army: Army, format: ExportFormat): Promise<string | Uint8Array> {
  const style = format === 'markdown' ? 'markdown' : 'text';
  if (army.game === 'DBA') return dbaText(army, style);
  if (format === 'csv') return (await import('./csv')).makeCsv(entryForm(army));
  if (format === 'xlsx') return (await import('./xlsx')).makeXlsx(entryForm(army));
  return format === 'ald' ? (await import('./ald')).makeAld(army) : dbmText(army, style);
}

function aldLosses(army: DbmArmy): (string | false)[] {
  const roster = rosterOf(army);
  const { rows } = roster;
  return [
    'The player, list number, region, leader, climate, aggression, notes and names of commands',
    army.edition === 'classic' &&
      'Classic prices: Army List Designer will use 3.2, though Strategikon reads the file as classic',
    army.scale === 'condensed' &&
      'Condensed scale: Army List Designer will price it at normal scale, and double bases become single elements',
    rows.some((row) => hasListPrice(row, roster)) &&
      'Prices that the list prints in place of the table’s, so the AP will differ',
    rows.some(isBaggage) && 'Baggage, which is free',
    rows.some(({ rear }) => rear?.troop.mounted ?? rear?.troop.chariots) &&
      'The mounts of a double base’s rear rank, so the AP will differ',
  ];
}

/** What this army has that a format cannot hold. */
export function lossesOf(army: Army, format: ExportFormat): string[] {
  const tags = army.tags.length > 0 && 'Tags';
  if (army.game === 'DBA')
    return ['The list’s other options: it reads back with only the elements that you chose', tags].filter(
      (loss) => loss !== false,
    );
  const roster = rosterOf(army);
  return [
    army.list !== null && 'The list and its limits: it reads back as a freehand army, to be matched to a list again',
    roster.changedFigures.length > 0 &&
      'Your changed prices: it reads back at the reader’s own, so the totals may differ',
    roster.extras.length > 0 && 'Standards: they are not paid for when it is read back',
    variantsOn(army.houseRules).length > 0 && 'House rules',
    tags,
    ...(format === 'ald' ? aldLosses(army) : []),
  ].filter((loss) => loss !== false);
}
