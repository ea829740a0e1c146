import { Handle, Position, type Edge, type Node, type NodeProps } from '@xyflow/react';
import { Flag, Mountain, Swords, Trees } from 'lucide-react';
import type { ReactElement } from 'react';
import { byId, realmOf, type Campaign, type Picture, type Place } from '@shared/campaign/campaign';
import { armiesInSight, knowsRealm, strengthSeen, type Viewer } from '@shared/campaign/sight';
import { groupBy } from '@shared/collections';
import { useAwaited } from '../../storage/awaited';
import { useDesk } from '../context';

type PlaceNode = Node<
  {
    place: Place;
    owner?: { realm: string; colour: string };
    armies: { id: string; text: string; colour?: string }[];
    battle: boolean;
  },
  'place'
>;
type PictureNode = Node<{ picture: Picture }, 'picture'>;
export type MapNode = PlaceNode | PictureNode;

const COUNTRY_ICONS = { open: undefined, rough: Mountain, close: Trees };
const CENTRE = 'centre';

function PlaceMark({ data: { place, owner, armies, battle } }: NodeProps<PlaceNode>): ReactElement {
  const Icon = COUNTRY_ICONS[place.country];
  return (
    <div className="map-place" style={{ borderColor: owner?.colour }}>
      <strong>
        {battle && <Swords size={15} className="bad" />} {place.name}
      </strong>
      <small>
        {owner?.realm ?? 'Nobody'} · {place.income} {Icon && <Icon size={13} />}
      </small>
      <ul className="map-armies">
        {armies.map(({ id, text, colour }) => (
          <li key={id}>
            <Flag size={12} fill={colour} color={colour} /> {text}
          </li>
        ))}
      </ul>
      <Handle id={CENTRE} type="source" position={Position.Top} className="map-centre" isConnectableStart={false} />
      <Handle id="knob" type="source" position={Position.Right} className="map-knob" />
    </div>
  );
}

function Backdrop({ data: { picture } }: NodeProps<PictureNode>): ReactElement {
  const url = useAwaited(useDesk().session.picture(picture.id))?.value;
  return <img src={url} width={picture.width} height={picture.height} alt="" />;
}

export const NODE_TYPES = { place: PlaceMark, picture: Backdrop };

export function nodesOf(campaign: Campaign, viewer: Viewer): MapNode[] {
  const { picture, places, players, battles } = campaign;
  const seen = groupBy(armiesInSight(campaign, viewer), ({ place }) => place);
  const fixed = { draggable: false, selectable: false, focusable: false, zIndex: -1 };
  return [
    ...(picture
      ? [{ id: 'picture', type: 'picture' as const, position: { x: 440, y: 240 }, data: { picture }, ...fixed }]
      : []),
    ...places.map((place): PlaceNode => {
      const armies = (seen.get(place.id) ?? []).map((army) => ({
        id: army.id,
        text: `${realmOf(campaign, army.owner)} ${strengthSeen(campaign, viewer, army).replace(/ points$/, '')}`,
        colour: byId(players, army.owner)?.colour,
      }));
      const data = {
        place,
        owner: byId(players, place.owner),
        armies,
        battle: battles.some((battle) => battle.place === place.id),
      };
      return { id: place.id, type: 'place', position: { x: place.x, y: place.y }, data, ariaLabel: place.name };
    }),
  ];
}

/** The routes, and over them the marches that have been ordered. */
export function edgesOf(campaign: Campaign, viewer: Viewer): Edge[] {
  const between = (source: string, target: string): Omit<Edge, 'id'> => ({
    source,
    target,
    sourceHandle: CENTRE,
    targetHandle: CENTRE,
    type: 'straight',
    selectable: false,
  });
  const marches = Object.entries(campaign.orders).flatMap(([player, orders]) =>
    orders.flatMap((order) => {
      const start = order.kind === 'move' && knowsRealm(viewer, player) && byId(campaign.armies, order.army)?.place;
      const style = { stroke: byId(campaign.players, player)?.colour, strokeWidth: 5 };
      return start
        ? order.way.map((to, step) => ({
            ...between(order.way[step - 1] ?? start, to),
            id: `${order.army} ${step}`,
            style,
            animated: true,
          }))
        : [];
    }),
  );
  return [...campaign.routes.map(([one, other]) => ({ ...between(one, other), id: `${one} ${other}` })), ...marches];
}
