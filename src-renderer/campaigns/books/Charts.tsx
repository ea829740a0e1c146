import { dot, line, plot, pointer, ruleY, text, tip } from '@observablehq/plot';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { byId, realmOf } from '@shared/campaign/campaign';
import { makeFigure, strengthUnit, type Book } from '@shared/campaign/ledger';
import { knowsRealm } from '@shared/campaign/sight';
import { readings, type Reading } from '@shared/campaign/statement';
import { Select } from '../../ui/fields';
import { useDesk, useLogs } from '../context';
import { realmOptions } from '../parts/fields';
import { Panel } from '../parts/Panel';

const HEIGHT = 340;
const LABEL_HEIGHT = 13;

/** The last reading of each realm, moved apart just enough for their names to be read. */
function labelled(data: Reading[]): (Reading & { at: number })[] {
  const values = data.map(({ value }) => value);
  const range = values.reduce((a, b) => Math.max(a, b), 1) - values.reduce((a, b) => Math.min(a, b), 0);
  const gap = (range * LABEL_HEIGHT) / (HEIGHT - 60);
  let floor = -Infinity;
  return data
    .filter(({ turn }) => turn === data.at(-1)?.turn)
    .sort((a, b) => a.value - b.value)
    .map((reading) => ({ ...reading, at: (floor = Math.max(reading.value, floor + gap)) }));
}

function Chart({ title, book, only }: { title: string; book: Book; only: string }): ReactElement {
  const { campaign, viewer } = useDesk();
  const logs = useLogs();
  const box = useRef<HTMLDivElement>(null);
  const all = useMemo(() => logs && readings(campaign, logs, book), [campaign, logs, book]);
  useEffect(() => {
    const data = all?.filter(({ player }) => knowsRealm(viewer, player) && (!only || player === only));
    if (!data?.length || !box.current) return;
    const colour = ({ player }: Reading): string | undefined => byId(campaign.players, player)?.colour;
    const name = ({ player }: Reading): string => realmOf(campaign, player);
    const ends = labelled(data);
    const at = { x: 'turn', y: 'value' };
    const chart = plot({
      width: box.current.clientWidth,
      height: HEIGHT,
      marginLeft: 50,
      marginRight: 110,
      style: { font: '12px var(--sans)' },
      x: { label: 'Turn', tickFormat: 'd', interval: logs && logs.length < 12 ? 1 : undefined, type: 'linear' },
      y: { label: null, grid: true },
      color: { type: 'identity' },
      marks: [
        ruleY([0]),
        line(data, { ...at, z: 'player', stroke: colour, strokeWidth: 2 }),
        dot(ends, { ...at, fill: colour }),
        text(ends, {
          x: 'turn',
          y: 'at',
          text: name,
          textAnchor: 'start',
          dx: 8,
          lineWidth: 9,
          textOverflow: 'ellipsis',
        }),
        tip(
          data,
          pointer({ ...at, title: (one: Reading) => `${name(one)}, turn ${one.turn}: ${makeFigure(one.value)}` }),
        ),
      ],
    });
    // The chart is one picture, whose figures are in the ledger.
    for (const part of chart.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
    box.current.append(chart);
    return () => chart.remove();
  }, [all, logs, campaign, viewer, only]);
  return (
    <Panel title={title}>
      {all?.length === 0 && <p className="muted">There is nothing in this book to draw yet.</p>}
      <div ref={box} className="campaign-chart" role="img" aria-label={`${title}, turn by turn`} />
    </Panel>
  );
}

export function Charts(): ReactElement {
  const { campaign, viewer } = useDesk();
  const [only, setOnly] = useState('');
  return (
    <>
      {!viewer && (
        <div className="row">
          <Select
            label="Show"
            value={only}
            options={[['', 'Every realm'], ...realmOptions(campaign)]}
            onChange={setOnly}
          />
        </div>
      )}
      <div className="campaign-columns">
        <Chart title="Treasury in crowns" book="crowns" only={only} />
        <Chart title={`Strength in ${strengthUnit(campaign.game)}`} book="points" only={only} />
      </div>
    </>
  );
}
