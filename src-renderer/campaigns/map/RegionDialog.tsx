import { useMemo, useState, type PointerEvent, type ReactElement } from 'react';
import { clamp } from '@shared/base/numbers';
import { fail, ok, type Result } from '@shared/base/result';
import { capitalise } from '@shared/base/words';
import { coastsIn } from '@shared/campaign/geography/earth';
import type { Frame } from '@shared/campaign/geography/land-schema';
import { landEdit } from '@shared/campaign/geography/map-edit';
import { boxRound } from '@shared/campaign/geography/plane';
import { frameFault, frameRound, OLD_WORLD, projectionOf, type Position } from '@shared/campaign/geography/projection';
import { linePath, outlinePath } from '@shared/drawing/map/markup';
import { EARTH_CREDIT } from '@shared/drawing/map/poster';
import { Field, Select } from '../../ui/fields';
import { ParsedInput } from '../../ui/ParsedInput';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { SCREEN_PALETTE } from './use-backdrop';

const SIDES = ['west', 'south', 'east', 'north'] as const;
const frameOf = (west: number, south: number, east: number, north: number): Frame => ({ west, south, east, north });
const MEDITERRANEAN = frameOf(-10, 28, 40, 48);
const REGIONS: Record<string, Frame> = {
  'The Mediterranean': MEDITERRANEAN,
  'Britain and Ireland': frameOf(-11, 49.5, 3, 59),
  France: frameOf(-5.5, 42, 9, 51.5),
  Spain: frameOf(-10, 35, 4, 44),
  Italy: frameOf(6, 36, 20, 47),
  'Greece and the Aegean': frameOf(19, 34.5, 30, 42),
  'The Baltic': frameOf(4, 52, 32, 63),
  'The Near East': frameOf(26, 27, 52, 43),
  'Persia and the steppe': frameOf(43, 25, 80, 48),
  India: frameOf(66, 5, 93, 36),
  China: frameOf(98, 20, 126, 44),
  'Korea and Japan': frameOf(124, 30, 146, 44),
  'The whole Old World': OLD_WORLD,
};

function parseDegrees(text: string): Result<number> {
  const figure = text.trim().replace('−', '-').replace(',', '.');
  return /^-?\d+(\.\d+)?$/.test(figure) ? ok(Number(figure)) : fail('Degrees, with a minus for west or south');
}

/** The frame with land to spare on each side, so that it can be dragged wider. */
const surroundings = ({ west, south, east, north }: Frame): Frame => {
  const margin = Math.max(east - west, north - south) * 0.25;
  return frameRound([
    { longitude: west - margin, latitude: south },
    { longitude: east + margin, latitude: north },
  ]);
};

function Framing({ frame, onChange }: { frame: Frame; onChange: (frame: Frame) => void }): ReactElement {
  const [dragged, setDragged] = useState<[Position, Position]>();
  const [{ box, toPoint, toPosition }, land, rivers] = useMemo(() => {
    const shown = frameFault(frame) ? OLD_WORLD : surroundings(frame);
    const coasts = coastsIn(shown);
    return [
      projectionOf(shown),
      outlinePath([...coasts.lands.flat(), ...coasts.lakes]),
      coasts.rivers.map(linePath).join(''),
    ] as const;
  }, [frame]);
  const under = ({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): Position => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    return toPosition({ x: clamp(x, 0, box.width), y: clamp(y, 0, box.height) });
  };
  const release = (): void => {
    setDragged(undefined);
    const { x, y, width, height } = boxRound(
      (dragged ?? []).map(({ longitude, latitude }) => ({ x: longitude, y: latitude })),
    );
    const tenths = (degrees: number): number => Math.round(degrees * 10) / 10;
    const next = frameOf(tenths(x), tenths(y), tenths(x + width), tenths(y + height));
    if (!frameFault(next)) onChange(next);
  };
  const corners = dragged ?? [
    { longitude: frame.west, latitude: frame.north },
    { longitude: frame.east, latitude: frame.south },
  ];
  return (
    <svg
      className="map-framing"
      role="img"
      aria-label="The Old World, with the region framed"
      viewBox={`0 0 ${box.width} ${box.height}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDragged([under(event), under(event)]);
      }}
      onPointerMove={(event) => dragged && setDragged([dragged[0], under(event)])}
      onPointerUp={release}
    >
      <svg width={box.width} height={box.height}>
        <rect width={box.width} height={box.height} fill={SCREEN_PALETTE.sea} />
        <path d={land} fillRule="evenodd" fill={SCREEN_PALETTE.land} stroke={SCREEN_PALETTE.coast} strokeWidth={0.6} />
        <path d={rivers} fill="none" stroke={SCREEN_PALETTE.river} strokeWidth={0.8} />
        <rect className="map-frame" {...boxRound(corners.map(toPoint))} />
      </svg>
    </svg>
  );
}

export function RegionDialog({ onDone, onClose }: Closable & { onDone: () => void }): ReactElement {
  const { campaign } = useOpenCampaign();
  const { land } = campaign;
  const [frame, setFrame] = useState<Frame>(land?.kind === 'earth' ? land : MEDITERRANEAN);
  const edit = frameFault(frame) ?? landEdit(campaign, { ...frame, kind: 'earth' });
  const named = Object.keys(REGIONS).find((name) => REGIONS[name] === frame) ?? '';
  return (
    <EventDialog
      title="Frame a region"
      action="Use this region"
      size="large"
      event={edit.ok ? edit.value : edit}
      eager
      quiet
      onDone={onDone}
      onClose={onClose}
    >
      <div className="map-degrees">
        <Select
          label="Region"
          value={named}
          options={[['', 'Your own'], ...Object.keys(REGIONS).map((name) => [name, name] as const)]}
          onChange={(name) => setFrame(REGIONS[name] ?? { ...frame })}
        />
        {SIDES.map((side) => (
          <Field key={side} label={`${capitalise(side)} edge`}>
            <ParsedInput
              value={String(frame[side])}
              parse={parseDegrees}
              onChange={(degrees) => setFrame({ ...frame, [side]: degrees })}
            />
          </Field>
        ))}
      </div>
      <Framing frame={frame} onChange={setFrame} />
      <p className="muted">Drag across the map to frame a region, and again to refine it. {EARTH_CREDIT}.</p>
    </EventDialog>
  );
}
