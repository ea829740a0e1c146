import { useState, type ReactElement } from 'react';
import { capitalise } from '@shared/base/words';
import { anySeeded, spareFault } from '@shared/campaign/battles/battle-dice';
import { boardOf, edgesForSpareFaces } from '@shared/campaign/battles/battlefield';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import { EDGES, type Edge } from '@shared/campaign/constants';
import { Select } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { usePledge } from './use-game';

export function LayOutDialog({ battle, onClose }: Closable & { battle: PendingBattle }): ReactElement {
  const board = boardOf(useOpenCampaign().campaign, battle);
  const [pledged, pledge] = usePledge(battle);
  const fits = pledged.spare?.every((edge) => edgesForSpareFaces(board).includes(edge));
  const [spare, setSpare] = useState<[Edge, Edge]>((fits && pledged.spare) || ['north', 'south']);
  const options = edgesForSpareFaces(board).map((edge) => [edge, capitalise(edge)] as const);
  return (
    <EventDialog
      title="Dice for the battlefield"
      action="Roll"
      blind
      size="medium"
      event={{ type: 'layOut', battle: battle.id, spare }}
      check={({ rolls }) => spareFault(pledged, spare, rolls)}
      onDone={({ rolls }) => anySeeded(rolls.slice(0, 1)) && pledge({ spare })}
      onClose={onClose}
    >
      <p>
        A die decides which edge of the table is the invader’s. Number the edges{' '}
        {EDGES.map((edge, face) => `${face + 1} ${edge}`).join(', ')}. Choose edges for 5 and 6, then roll.
        {board === 'long' && ' On this board, 5 and 6 must give the long edges, which are north and south.'}
      </p>
      <div className="fields">
        <Select label="A 5 gives" value={spare[0]} options={options} onChange={(edge) => setSpare([edge, spare[1]])} />
        <Select label="A 6 gives" value={spare[1]} options={options} onChange={(edge) => setSpare([spare[0], edge])} />
      </div>
    </EventDialog>
  );
}
