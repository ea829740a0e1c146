import { useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { makeFigure } from '@shared/campaign/treasury/ledger';
import type { Balance } from '@shared/campaign/treasury/balances';
import { useSize, type Size } from '../../ui/use-size';

export interface Series {
  name: string;
  colour: string;
  /** One for each turn, and never none. */
  readings: Balance[];
}

const MARGIN = { top: 12, right: 120, bottom: 36, left: 56 };
const LABEL_HEIGHT = 14;
const LONGEST_NAME = 17;

/** About so many whole, round figures, from at or below `low` to at or above `high`. */
function ticks(low: number, high: number, count: number): number[] {
  const rough = Math.max(1, (high - low) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step || 0);
}

function Drawing({ series, width, height }: Size & { series: Series[] }): ReactElement {
  const [pointed, point] = useState<{ line: Series; reading: Balance }>();
  const all = series.flatMap(({ readings }) => readings);
  const extreme = (pick: (a: number, b: number) => number, key: keyof Balance, start: number): number =>
    all.reduce((most, reading) => pick(most, reading[key]), start);
  const [first, last] = [extreme(Math.min, 'turn', Infinity), extreme(Math.max, 'turn', 0)];
  const levels = ticks(extreme(Math.min, 'value', 0), extreme(Math.max, 'value', 1), 7);
  const [low = 0, high = 1] = [levels[0], levels.at(-1)];
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (turn: number): number => right - ((last - turn) / (last - first || 1)) * (right - MARGIN.left);
  const y = (value: number): number => bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top);

  // Names are moved apart just enough to be read: down from the top, then back up from the foot.
  const ends = series
    .map((line) => ({ line, level: y(line.readings.at(-1)?.value ?? 0), at: 0 }))
    .sort((a, b) => a.level - b.level);
  let edge = -Infinity;
  for (const end of ends) edge = end.at = Math.max(end.level, edge + LABEL_HEIGHT);
  edge = bottom + LABEL_HEIGHT;
  for (const end of ends.toReversed()) edge = end.at = Math.min(end.at, edge - LABEL_HEIGHT);

  const pointAt = ({ clientX, clientY, currentTarget }: PointerEvent): void => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const distance = ({ turn, value }: Balance): number =>
      Math.hypot(x(turn) + left - clientX, y(value) + top - clientY);
    const reading = all.reduce((best, one) => (distance(one) < distance(best) ? one : best));
    const line = series.find(({ readings }) => readings.includes(reading));
    if (line && reading !== pointed?.reading) point({ line, reading });
  };
  return (
    <svg width={width} height={height} onPointerMove={pointAt} onPointerLeave={() => point(undefined)}>
      {levels.map((value) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line x1={MARGIN.left} x2={right} stroke={value === 0 ? 'var(--muted)' : 'var(--rule)'} />
          <text x={MARGIN.left - 8} textAnchor="end">
            {makeFigure(value)}
          </text>
        </g>
      ))}
      {ticks(first, last, Math.max(2, (right - MARGIN.left) / 50))
        .filter((turn) => turn >= first && turn <= last)
        .map((turn) => (
          <text key={turn} x={x(turn)} y={bottom + 12} textAnchor="middle">
            {turn}
          </text>
        ))}
      <text x={(MARGIN.left + right) / 2} y={bottom + 28} textAnchor="middle">
        Turn
      </text>
      {ends.map(({ line: { name, colour, readings }, level, at }) => (
        <g key={name} stroke={colour} fill="none">
          <polyline strokeWidth={2} points={readings.map(({ turn, value }) => `${x(turn)},${y(value)}`).join(' ')} />
          <circle cx={right} cy={level} r={2.5} fill={colour} />
          <line x1={right} y1={level} x2={right + 12} y2={at} />
          <text x={right + 15} y={at} className="campaign-chart-name">
            {name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name}
          </text>
        </g>
      ))}
      {pointed && (
        <g transform={`translate(${x(pointed.reading.turn)} ${y(pointed.reading.value)})`}>
          <circle r={5} fill={pointed.line.colour} />
          <text
            className="campaign-chart-tip"
            y={y(pointed.reading.value) < 30 ? 16 : -14}
            textAnchor={x(pointed.reading.turn) > width / 2 ? 'end' : 'start'}
          >
            {pointed.line.name}, turn {pointed.reading.turn}: {makeFigure(pointed.reading.value)}
          </text>
        </g>
      )}
    </svg>
  );
}

/** One picture to a screen reader, as its figures are in the ledger. */
export function LineChart({ label, series }: { label: string; series: Series[] }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const minHeight = series.length * LABEL_HEIGHT + MARGIN.top + MARGIN.bottom;
  return (
    <div ref={box} className="campaign-chart" style={{ minHeight }} role="img" aria-label={label}>
      {size && series.length > 0 && <Drawing series={series} {...size} />}
    </div>
  );
}
