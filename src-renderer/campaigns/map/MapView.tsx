import { useMemo, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { activePlayers, byId } from '@shared/campaign/campaign';
import { sentence } from '@shared/base/words';
import type { FieldArmy, Place } from '@shared/campaign/campaign-schema';
import { geographyOf, landmassAt, WATER } from '@shared/campaign/geography/geography';
import { kindBetween } from '@shared/campaign/geography/courses';
import { spotsForPlaces } from '@shared/campaign/geography/map-edit';
import { wholeUnits, type Point } from '@shared/campaign/geography/plane';
import { USUAL_PLACE } from '@shared/campaign/map/map';
import { marchesFrom } from '@shared/campaign/map/marches';
import { knowsRealm, type Viewer } from '@shared/campaign/map/sight';
import { armyOrdersAt } from '@shared/campaign/orders/choices';
import { chartOf, PUBLIC, surveyOfChart } from '@shared/drawing/map/chart';
import { Store } from '../../storage/store';
import { EmptyState } from '../../ui/EmptyState';
import { Segmented, Select } from '../../ui/fields';
import { useTopAt } from '../../ui/scrolling';
import { showError } from '../../ui/toasts';
import { useOpenCampaign } from '../context';
import { ActButton, useDialog } from '../parts/EventDialog';
import { placeOptions, type Options } from '../parts/fields';
import { Board } from './Board';
import type { Camera } from './camera';
import { DrawingTools } from './DrawingTools';
import './map.css';
import { MapKey } from './MapKey';
import { PlaceDialog } from './PlaceDialog';
import { PlacePanel } from './PlacePanel';
import { Replay } from './Replay';
import { useBackdrop, type Backdrop } from './use-backdrop';

const MODES = [
  ['orders', 'Give orders'],
  ['drawing', 'Draw the map'],
] as const;
const HINTS = {
  orders:
    'To order a march, drag from an army’s place to where it should go. Or click the two places in turn, to see what the army can do there.',
  drawing:
    'Click on the map to add a place, and drag a place to move it. To make a route, click a place, then drag the round handle beside it to another.',
};

function Table({ earth, picture }: Backdrop): ReactElement {
  const { campaign, viewer: keeper, act, path } = useOpenCampaign();
  const [dialog, show] = useDialog();
  const [view] = useState(() => new Store<Camera | undefined>(undefined));
  const [mode, setMode] = useState<keyof typeof HINTS>(campaign.routes.length > 0 ? 'orders' : 'drawing');
  const [selected, setSelected] = useState<string>();
  const [picked, pick] = useState<string>();
  const [chosen, chooseViewer] = useState('');
  const side = useTopAt(`${mode} ${selected}`);
  const viewer: Viewer = chosen && (!keeper || chosen === PUBLIC) ? chosen : keeper;
  const chart = useMemo(() => chartOf(campaign, viewer), [campaign, viewer]);
  const geography = useMemo(() => geographyOf(surveyOfChart(chart), earth), [chart, earth]);
  const places = useMemo(() => placeOptions(campaign), [campaign]);
  const drawing = mode === 'drawing';
  const commanded = campaign.armies.filter(({ owner }) => knowsRealm(viewer, owner));
  const inHand = drawing ? undefined : byId(commanded, picked);
  const start = inHand?.place;
  const inReach = useMemo(() => (start ? marchesFrom(campaign, start) : undefined), [campaign, start]);
  const armyAt = (place: string | undefined): FieldArmy | undefined =>
    inHand?.place === place ? inHand : commanded.find((army) => army.place === place);

  const select = (place: string | undefined): void => {
    setSelected(place);
    if (!place || armyAt(place)) pick(place && armyAt(place)?.id);
  };
  const showAll = (): void => view.set(undefined);
  const add = (spot?: Point): void => {
    if (spot && geography.kind === 'earth' && landmassAt(geography, spot) === WATER)
      return showError('That is out at sea. Click on land to add a place.');
    const place = {
      name: '',
      owner: null,
      ...USUAL_PLACE,
      ...wholeUnits(spot ?? (spotsForPlaces(campaign, 1, earth)[0] as Point)),
    };
    show((onClose) => <PlaceDialog place={place} onAdded={select} onClose={onClose} />);
    if (!spot) showAll();
  };
  const join = (from: Place, to: Place): void =>
    void act({ type: 'setRoute', ends: [from.id, to.id], open: true, kind: kindBetween(geography, from, to) });
  const march = (to: Place): void => {
    const [choice] = inHand ? armyOrdersAt(campaign, inHand, to.id) : [];
    setSelected(to.id);
    if (!choice || choice.fault) showError(sentence(choice?.fault ?? `no route leads to ${to.name}`));
    else if (!choice.given) act(choice.event);
  };
  const find = (id: string): void => {
    const place = byId(campaign.places, id);
    select(place?.id);
    view.set(place && { x: place.x, y: place.y, zoom: 1.2 });
  };

  const tools = <DrawingTools {...{ geography, earth, picture }} add={() => add()} onDone={showAll} />;
  const readers: Options = keeper ? [] : activePlayers(campaign).map(({ id, realm }) => [id, realm]);
  const place = byId(campaign.places, selected);
  return (
    <>
      {campaign.places.length === 0 && geography.kind === 'plain' ? (
        <EmptyState title="This campaign has no map" actions={tools}>
          On a map, armies march between places, capture them and meet in battle. Without one, you arrange each battle
          yourself. Start from a real region, an invented land, your own picture or a table of places.
        </EmptyState>
      ) : (
        <div className="page-body campaign-map">
          <div className="map-table">
            <Board
              {...{ view, chart, earth, picture, selected, inReach, drawing, select, add, join, march }}
              hasArmy={({ id }) => Boolean(armyAt(id))}
            />
            <div className="row map-foot">
              <Replay />
              {!drawing && (
                <ActButton onClick={() => navigate(path('turn', 'end'))}>End turn {campaign.turn}…</ActButton>
              )}
            </div>
          </div>
          <div ref={side} className="stack">
            <Segmented bare label="Use the map to" value={mode} options={MODES} onChange={setMode} />
            {drawing && <div className="map-tools">{tools}</div>}
            <div className="map-tools">
              <Select
                label="Go to"
                value={place?.id ?? ''}
                options={[['', 'The whole map'], ...places]}
                onChange={find}
              />
              <Select
                label="As known to"
                value={chosen}
                options={[['', keeper ? 'You' : 'The umpire'], [PUBLIC, 'Everyone'], ...readers]}
                onChange={chooseViewer}
              />
            </div>
            {place ? (
              <PlacePanel {...{ place, viewer, drawing, inHand, pick, join }} />
            ) : (
              <MapKey chart={chart} hint={HINTS[mode]} />
            )}
          </div>
        </div>
      )}
      {dialog}
    </>
  );
}

export function MapView(): ReactElement | null {
  const loaded = useBackdrop();
  return loaded ? <Table {...loaded} /> : null;
}
