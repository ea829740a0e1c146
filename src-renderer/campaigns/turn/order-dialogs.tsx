import { useState, type ReactElement } from 'react';
import { groupBy } from '@shared/base/arrays';
import { plural } from '@shared/base/words';
import { activePlayers, areFriends, armiesOf } from '@shared/campaign/campaign';
import type { FieldArmy, Player } from '@shared/campaign/campaign-schema';
import { TREATIES, type Treaty } from '@shared/campaign/constants';
import { orderOf, ordersWith } from '@shared/campaign/orders/choices';
import { ordersEvent } from '@shared/campaign/orders/orders';
import { MOST_SENT, spareTroops } from '@shared/campaign/rules/contingents';
import { recallLimit, reserveOf } from '@shared/campaign/rules/elements';
import { figureOf } from '@shared/campaign/rules/rule';
import { TREATY_NAMES, treatyFault } from '@shared/campaign/rules/treaties';
import { Select } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import type { Options } from '../parts/fields';
import { OrderDialog } from './OrderDialog';

const TREATY_HINTS: Record<Treaty, string> = {
  ally: 'You become allies only if they order it too, this turn.',
  break: 'The realm leaves its alliance before anyone marches.',
  submit: 'This happens only if they accept it this turn. A tributary is its overlord’s ally, and keeps its places.',
  accept: 'They become your tributary only if they submit this turn.',
  rebel: 'The realm stops being a tributary before anyone marches.',
};

export function TreatyDialog({ player, onClose }: Closable & { player: Player }): ReactElement {
  const { campaign } = useOpenCampaign();
  const [chosen, choose] = useState<Treaty>();
  const [picked, pick] = useState<string>();
  const partners = (treaty: Treaty): Options =>
    activePlayers(campaign).flatMap(({ id, realm }) =>
      treatyFault(campaign, player.id, { treaty, with: id }) ? [] : [[id, realm]],
    );
  const open = TREATIES.filter((one) => partners(one).length > 0);
  const treaty = chosen ?? open[0] ?? 'ally';
  const realms = partners(treaty);
  const other = (realms.find(([id]) => id === picked) ?? realms[0])?.[0] ?? '';
  return (
    <OrderDialog
      title={`A treaty for ${player.realm}`}
      player={player.id}
      order={{ kind: 'treaty', treaty, with: other }}
      onClose={onClose}
    >
      <Select label="Order" value={treaty} options={open.map((one) => [one, TREATY_NAMES[one]])} onChange={choose} />
      <Select label="Realm" value={other} options={realms} onChange={pick} />
      <p className="muted">{TREATY_HINTS[treaty]}</p>
    </OrderDialog>
  );
}

interface CountsProps {
  /** The title of each element that may be chosen. */
  offered: string[];
  where: string;
  value: string[];
  onChange: (titles: string[]) => void;
}

const TitleCounts = ({ offered, where, value, onChange }: CountsProps): ReactElement => (
  <div className="fields">
    {[...groupBy(offered, (title) => title)].map(([title, { length }]) => (
      <NumberField
        key={title}
        label={`${title} (${length} ${where})`}
        value={value.filter((one) => one === title).length}
        range={[0, length]}
        onChange={(count) =>
          onChange([...value.filter((one) => one !== title), ...Array.from({ length: count }, () => title)])
        }
      />
    ))}
  </div>
);

export function SendDialog({ player, onClose }: Closable & { player: Player }): ReactElement {
  const { campaign } = useOpenCampaign();
  const most = figureOf(campaign, MOST_SENT);
  const allies = activePlayers(campaign).filter(({ id }) => id !== player.id && areFriends(campaign, id, player.id));
  const armies = armiesOf(campaign, player.id);
  const [to, setTo] = useState(allies[0]?.id ?? '');
  const [army, setArmy] = useState(armies[0]?.id ?? '');
  const [count, setCount] = useState(most);
  const [chosen, choose] = useState<string[]>();
  const spare = armies.flatMap((one) => (one.id === army ? spareTroops(campaign, one) : []));
  const troops = spare.length > 0 ? (chosen ?? spare.slice(0, most)) : undefined;
  return (
    <OrderDialog
      title="Send a contingent"
      player={player.id}
      order={{ kind: 'send', army, elements: troops?.length ?? count, ...(troops && { troops }), to }}
      onClose={onClose}
    >
      <Select label="To" value={to} options={allies.map(({ id, realm }) => [id, realm])} onChange={setTo} />
      {troops ? (
        <TitleCounts offered={spare} where="to spare" value={troops} onChange={choose} />
      ) : (
        <NumberField label="Twelfths of the army" value={count} range={[1, most]} onChange={setCount} />
      )}
      {armies.length > 1 && (
        <Select label="From" value={army} options={armies.map(({ id, name }) => [id, name])} onChange={setArmy} />
      )}
      <p className="muted">
        The army must not march this turn. The contingent goes only if the ally begins a battle within one move of it.
      </p>
    </OrderDialog>
  );
}

export function RecallDialog({ army, onClose }: Closable & { army: FieldArmy }): ReactElement {
  const { campaign } = useOpenCampaign();
  const reserve = reserveOf(campaign, army).map(({ title }) => title);
  const limit = recallLimit(campaign, army);
  const [elements, setElements] = useState(orderOf(campaign, army, 'recall')?.elements ?? reserve.slice(0, limit));
  const order = elements.length > 0 ? ({ kind: 'recall', army: army.id, elements } as const) : undefined;
  return (
    <EventDialog
      title={`Bring back elements for ${army.name}`}
      action="Add the order"
      event={ordersEvent(campaign, army.owner, ordersWith(campaign, army, 'recall', order))}
      eager
      onClose={onClose}
    >
      <p className="muted">
        The realm’s places let it bring back {plural(limit, 'element')}. If you choose fewer, the app makes up the
        number in the order of the army’s list.
      </p>
      <TitleCounts offered={reserve} where="in the reserve" value={elements} onChange={setElements} />
    </EventDialog>
  );
}
