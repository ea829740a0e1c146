import {
  Background,
  ConnectionMode,
  Controls,
  ReactFlow,
  ReactFlowProvider,
  useNodesState,
  useReactFlow,
  type OnNodesChange,
} from '@xyflow/react';
import '@xyflow/react/dist/style.css';
import { Image, ImageOff, Plus } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { byId, nameKey } from '@shared/campaign/campaign';
import { detailsOfPlace, spareSpot, USUAL_INCOME } from '@shared/campaign/map';
import { EmptyState } from '../../ui/EmptyState';
import { chooseFiles } from '../../ui/files';
import { useDesk } from '../context';
import { ActButton, useDialog } from '../parts/EventDialog';
import './map.css';
import { edgesOf, NODE_TYPES, nodesOf, type MapNode } from './nodes';
import { addPicture } from './picture';
import { PlaceDialog, PlacePanel } from './PlacePanel';

const ORIGIN: [number, number] = [0.5, 0.5];
const FIT = { maxZoom: 1.1, padding: '40px' } as const;

function Board(): ReactElement {
  const desk = useDesk();
  const { campaign, viewer, act, locked } = desk;
  const flow = useReactFlow();
  const [dialog, show] = useDialog();
  const [selected, select] = useState<string>();
  const [nodes, setNodes, changeNodes] = useNodesState<MapNode>([]);
  // Sizes that have been measured are kept, or every step would make the places blink.
  useEffect(
    () =>
      setNodes((old) =>
        nodesOf(campaign, viewer).map((node) => ({
          ...node,
          measured: byId(old, node.id)?.measured,
          selected: node.id === selected,
        })),
      ),
    [campaign, viewer, selected, setNodes],
  );
  const edges = useMemo(() => edgesOf(campaign, viewer), [campaign, viewer]);
  const count = `${campaign.places.length > 0} ${campaign.picture?.id}`;
  useEffect(() => void flow.fitView(FIT), [flow, count]);

  const onNodesChange: OnNodesChange<MapNode> = (changes) => {
    changeNodes(changes);
    for (const change of changes) {
      if (change.type === 'select' && change.selected) select(change.id);
      if (change.type !== 'position' || change.dragging || !change.position) continue;
      const place = byId(campaign.places, change.id);
      const [x, y] = [Math.round(change.position.x), Math.round(change.position.y)];
      if (place && (x !== place.x || y !== place.y))
        act({ type: 'setPlace', id: place.id, details: { ...detailsOfPlace(place), x, y } });
    }
  };
  const add = (spot?: { x: number; y: number }): void => {
    const { x, y } = spot ?? spareSpot(campaign);
    const done = (name: string): void => {
      select(desk.session.store.get().open.campaign.places.find((place) => nameKey(place.name) === nameKey(name))?.id);
      if (!spot) void flow.fitView(FIT);
    };
    show((onClose) => (
      <PlaceDialog
        place={{ name: '', owner: null, income: USUAL_INCOME, country: 'open', x: Math.round(x), y: Math.round(y) }}
        onDone={done}
        onClose={onClose}
      />
    ));
  };
  const blank = campaign.places.length === 0 && !campaign.picture;
  const tools = (
    <>
      <ActButton kind={blank ? 'primary' : 'plain'} icon={Plus} onClick={() => add()}>
        Add a place
      </ActButton>
      <ActButton
        icon={Image}
        onClick={() => chooseFiles(([file]) => (file ? addPicture(desk, file) : Promise.resolve()))}
      >
        {blank ? 'Draw over a picture…' : 'Picture…'}
      </ActButton>
      {campaign.picture && (
        <ActButton
          icon={ImageOff}
          label="Remove the picture"
          onClick={() => act({ type: 'setPicture', picture: null })}
        />
      )}
    </>
  );
  return (
    <>
      {blank ? (
        <EmptyState title="This campaign has no map" actions={tools}>
          It can run without one: every realm has a fixed income, and you arrange the battles. With a map, armies march
          between places, take them, and meet.
        </EmptyState>
      ) : (
        <div className="page-body campaign-map">
          <div
            className="panel campaign-board"
            onDoubleClick={({ target, clientX: x, clientY: y }) =>
              !locked && (target as Element).matches('.react-flow__pane') && add(flow.screenToFlowPosition({ x, y }))
            }
          >
            <ReactFlow
              nodes={nodes}
              edges={edges}
              nodeTypes={NODE_TYPES}
              nodeOrigin={ORIGIN}
              elevateEdgesOnSelect={false}
              connectionMode={ConnectionMode.Loose}
              connectionRadius={70}
              nodesDraggable={!locked}
              nodesConnectable={!locked}
              edgesFocusable={false}
              zoomOnDoubleClick={false}
              deleteKeyCode={null}
              selectionKeyCode={null}
              multiSelectionKeyCode={null}
              minZoom={0.1}
              fitView
              fitViewOptions={FIT}
              onNodesChange={onNodesChange}
              onPaneClick={() => select(undefined)}
              onConnect={({ source, target }) =>
                source !== target && act({ type: 'setRoute', ends: [source, target], open: true })
              }
            >
              <Background />
              <Controls showInteractive={false} />
            </ReactFlow>
          </div>
          <div className="stack">
            <div className="row row-wrap">{tools}</div>
            <PlacePanel place={byId(campaign.places, selected)} />
          </div>
        </div>
      )}
      {dialog}
    </>
  );
}

export const MapView = (): ReactElement => (
  <ReactFlowProvider>
    <Board />
  </ReactFlowProvider>
);
