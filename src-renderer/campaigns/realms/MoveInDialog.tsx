import { useMemo, useState, type ReactElement } from 'react';
import { nameKey } from '@shared/campaign/campaign';
import { unique } from '@shared/base/arrays';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { LIMITS } from '@shared/campaign/constants';
import { spotsForPlaces } from '@shared/campaign/geography/map-edit';
import type { OpeningRow } from '@shared/campaign/event-schema';
import { parseOpeningTable } from '@shared/import/files/opening-table';
import { fail, ok, type Result } from '@shared/base/result';
import { armies } from '../../storage/armies';
import { useAwaited } from '../../storage/awaited';
import { readKept } from '../../storage/kept';
import { useShelf } from '../../storage/lists';
import { Field } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { listWords } from '@shared/base/words';
import { uses } from '@shared/campaign/rules/switches';
import { unitOf } from '@shared/campaign/treasury/ledger';

/** The columns that a campaign has a use for, each with an example. */
function columnsOf(campaign: Campaign): [heading: string, example: string][] {
  const columns: [string, string, boolean][] = [
    ['Realm', 'Northmark', true],
    ['Player', '', true],
    ['Charisma', '4', uses(campaign, 'charisma')],
    ['Crowns', '120', uses(campaign, 'crowns')],
    ['List', '', true],
    ['Army', 'First Army', true],
    ['Points', '1200', campaign.game === 'DBA'],
    ['Place', 'Highkeep', true],
  ];
  return columns.flatMap(([heading, example, used]) => (used ? [[heading, example]] : []));
}

/** In DBM a row's army is a copy of the library's army of that name. */
async function withRosters(rows: OpeningRow[]): Promise<Result<OpeningRow[]>> {
  const saved = (await readKept(armies)).filter(({ game }) => game === 'DBM');
  const filled: OpeningRow[] = [];
  for (const { points: _points, ...row } of rows) {
    const [summary, twin] = saved.filter(({ name }) => nameKey(name) === nameKey(row.army ?? ''));
    const roster = summary && !twin ? await armies.read(summary.id) : undefined;
    if (row.army && roster?.game !== 'DBM')
      return fail(`line ${row.line}: the library has ${twin ? 'more than one' : 'no'} DBM army called “${row.army}”`);
    filled.push(roster?.game === 'DBM' ? { ...row, roster } : row);
  }
  return ok(filled);
}

/** Gives each new place a position, so that they do not sit in a row. */
function withPositions(campaign: Campaign, rows: OpeningRow[]): OpeningRow[] {
  const known = new Set(campaign.places.map(({ name }) => nameKey(name)));
  const fresh = unique(rows.flatMap(({ place }) => (place && !known.has(nameKey(place)) ? [nameKey(place)] : [])));
  const spots = spotsForPlaces(campaign, Math.min(fresh.length, LIMITS.places));
  return rows.map((row) => ({ ...row, at: spots[fresh.indexOf(nameKey(row.place ?? ''))] }));
}

export function MoveInDialog({ onClose }: Closable): ReactElement {
  const { campaign } = useOpenCampaign();
  const { game } = campaign;
  const shelf = useShelf();
  const [text, setText] = useState('');
  const table = useMemo(
    () =>
      parseOpeningTable(text, game, (name) => {
        const list = shelf?.find((one) => one.game === game && nameKey(one.name) === nameKey(name));
        return list && { id: list.id, text: list.text };
      }),
    [text, game, shelf],
  );
  const reading = useMemo(
    () =>
      table.ok && game === 'DBM'
        ? withRosters(table.value.rows)
        : Promise.resolve(table.ok ? ok(table.value.rows) : table),
    [table, game],
  );
  const rows = useAwaited<Result<OpeningRow[]>>(reading)?.value;
  const columns = columnsOf(campaign);
  const event = rows?.ok
    ? ({ type: 'moveIn', rows: withPositions(campaign, rows.value) } as const)
    : (rows ?? fail('the table is still being read'));
  return (
    <EventDialog
      title="Paste from a spreadsheet"
      action="Move in"
      size="large"
      event={event}
      eager={Boolean(text.trim() && rows)}
      onClose={onClose}
    >
      <p className="muted">
        Copy the cells with their headings, one row for each army. Only the Realm column is needed. You may also have{' '}
        {listWords(columns.slice(1).map(([heading]) => heading))}.
        {unitOf(campaign) === 'elements' && ' Give 100 points for each element.'}
        {game === 'DBM'
          ? ' Each army is copied from the one of that name in your library.'
          : ' A realm with no list gets a plain feudal one, which you can change.'}
      </p>
      <Field label="Cells">
        <textarea
          className="campaign-paste"
          rows={8}
          value={text}
          placeholder={[0, 1].map((row) => columns.map((column) => column[row]).join('\t')).join('\n')}
          onChange={({ target }) => setText(target.value)}
          data-autofocus
        />
      </Field>
      {table.ok && table.value.notes.length > 0 && <p className="warn">{table.value.notes.join(' ')}</p>}
    </EventDialog>
  );
}
