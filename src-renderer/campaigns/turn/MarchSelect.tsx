import type { ReactElement } from 'react';
import { battleOf, byId, placeName } from '@shared/campaign/campaign';
import type { FieldArmy } from '@shared/campaign/campaign-schema';
import { waysFrom } from '@shared/campaign/map/map';
import { marchesFrom } from '@shared/campaign/map/marches';
import { marchLabel, marchNotes, marchOrder, orderOf, ordersWith } from '@shared/campaign/orders/choices';
import { ordersEvent } from '@shared/campaign/orders/orders';
import { useOpenCampaign } from '../context';

/** Further places are ordered on the map, or by mail. */
const TURNS_AHEAD = 3;

/** An army's order to move: the places that it can reach this turn, then those of a long march. */
export function MarchSelect({ army }: { army: FieldArmy }): ReactElement {
  const { campaign, act, locked } = useOpenCampaign();
  const { id, owner, place, inside } = army;
  const battle = battleOf(campaign, id);
  if (battle)
    return (
      <span className="muted">
        {battle.sides.flat().includes(id) ? 'Must fight first' : 'Its contingent must fight first'}
      </span>
    );
  if (place === null) return <span className="muted">{campaign.places.length > 0 && 'Off the map'}</span>;
  if (inside) return <span className="muted">Besieged in {placeName(campaign, place)}</span>;
  const order = orderOf(campaign, army, 'move');
  const ways = marchesFrom(campaign, place);
  const goal = order?.way.at(-1);
  const far = [...waysFrom(campaign, place, campaign.settings.moves * TURNS_AHEAD)].filter(
    ([to]) => !ways.has(to) && to !== goal,
  );
  if (order && goal) ways.set(goal, order.way);
  const choose = (to: string): void => {
    const way = ways.get(to) ?? new Map(far).get(to);
    act(ordersEvent(campaign, owner, ordersWith(campaign, army, 'move', way && marchOrder(campaign, army, way))));
  };
  return (
    <select
      aria-label={`March of ${army.name}`}
      value={goal ?? ''}
      disabled={Boolean(locked)}
      title={locked || undefined}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">Hold at {placeName(campaign, place)}</option>
      {[...ways].map(([to, way]) => (
        <option key={to} value={to}>
          {marchLabel(campaign, marchOrder(campaign, army, way))}
        </option>
      ))}
      {far.length > 0 && ways.size > 0 && (
        <optgroup label="A long march">
          {far.map(([to]) => (
            <option key={to} value={to}>
              March on to {placeName(campaign, to)}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}

/** What the army risks by its march, or by staying where it is. */
export function MarchNotes({ army }: { army: FieldArmy }): ReactElement | null {
  const { campaign } = useOpenCampaign();
  const way = orderOf(campaign, army, 'move')?.way ?? [];
  const goal = byId(campaign.places, way.at(-1) ?? army.place);
  const notes = goal && !battleOf(campaign, army.id) ? marchNotes(campaign, army, goal, way) : [];
  return notes.length > 0 ? <small className="warn">{notes.join(' ')}</small> : null;
}
