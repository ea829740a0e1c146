import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { toggled } from '@shared/base/arrays';
import { fail, type Failure } from '@shared/base/result';
import { plural } from '@shared/base/words';
import { apply } from '@shared/campaign/events';
import type { Geography } from '@shared/campaign/geography/geography';
import { mapEdit, type MapEdit } from '@shared/campaign/geography/map-edit';
import { suggestRoutes } from '@shared/campaign/geography/suggest';
import { ROUTE_NAMES } from '@shared/campaign/map/map';
import { parseMapTable } from '@shared/import/files/map-table';
import { Checkbox, Field } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { MapPreview } from './MapPreview';
import type { Backdrop } from './use-backdrop';

interface Props extends Closable, Backdrop {
  onDone: () => void;
}

function EditPreview({ edit, picture }: { edit: MapEdit | Failure; picture?: string }): ReactElement | null {
  const { campaign } = useOpenCampaign();
  const shown = useDeferredValue(edit);
  const played = useMemo(() => ('type' in shown ? apply(campaign, shown) : shown), [campaign, shown]);
  return played.ok ? <MapPreview campaign={played.value.campaign} picture={picture} /> : null;
}

export function SuggestDialog({ geography, picture, onDone, onClose }: Props & { geography: Geography }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [suggested] = useState(() => suggestRoutes(campaign, geography));
  const [refused, setRefused] = useState<number[]>([]);
  const edit = useMemo((): MapEdit | Failure => {
    const routes = suggested.filter((_, number) => !refused.includes(number));
    if (routes.length > 0) return { type: 'editMap', places: [], routes };
    return fail(suggested.length > 0 ? 'no route is ticked' : 'every place is already joined to its near neighbours');
  }, [suggested, refused]);
  const action = `Add ${plural(suggested.length - refused.length, 'route')}`;
  return (
    <EventDialog
      title="Suggested routes"
      action={action}
      size="large"
      event={edit}
      eager
      quiet
      onDone={onDone}
      onClose={onClose}
    >
      <EditPreview edit={edit} picture={picture} />
      <div className="map-suggestions">
        {suggested.map(([from, to, kind = 'road'], number) => (
          <Checkbox
            key={number}
            label={`${from} to ${to}${kind === 'road' ? '' : `, ${ROUTE_NAMES[kind]}`}`}
            checked={!refused.includes(number)}
            onChange={(ticked) => setRefused(toggled(refused, number, !ticked))}
          />
        ))}
      </div>
    </EventDialog>
  );
}

const EXAMPLE =
  'Place\tLatitude\tLongitude\tRoads\tSea lanes\nRome\t41.9\t12.5\tCapua\tAleria\nCapua\t41.1\t14.3\nAleria\t42.1\t9.5';

export function PasteMapDialog({ earth, picture, onDone, onClose }: Props): ReactElement {
  const { campaign } = useOpenCampaign();
  const [text, setText] = useState('');
  const table = useMemo(() => parseMapTable(text), [text]);
  const edit = useMemo(() => {
    const made = table.ok ? mapEdit(campaign, table.value, earth) : table;
    return made.ok ? made.value : made;
  }, [campaign, table, earth]);
  return (
    <EventDialog
      title="Paste places and routes"
      action="Put them on the map"
      size="large"
      event={edit}
      eager={Boolean(text.trim())}
      quiet
      onDone={onDone}
      onClose={onClose}
    >
      <p className="muted">
        Copy the cells with their headings. Only the Place column is needed. You may also have Owner, Capital, Latitude,
        Longitude, Income, Country, Walls, Roads, Passes and Sea lanes. Or paste routes alone, with the headings From,
        To and Kind. A place with no position is laid out near its neighbours.
      </p>
      <Field label="Cells">
        <textarea
          className="campaign-paste"
          rows={6}
          value={text}
          placeholder={EXAMPLE}
          onChange={({ target }) => setText(target.value)}
          data-autofocus
        />
      </Field>
      {table.ok && table.value.notes.length > 0 && <p className="warn">{table.value.notes.join(' ')}</p>}
      <EditPreview edit={edit} picture={picture} />
    </EventDialog>
  );
}
