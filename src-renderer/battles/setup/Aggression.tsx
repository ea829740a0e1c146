import type { ReactElement } from 'react';
import type { SideId } from '@shared/battle/battle';
import { aggressionOf } from '@shared/battle/state';
import { Segmented } from '../../ui/fields';
import type { BattleProps } from '../battle-props';

export const Aggression = ({ state, act, side }: BattleProps & { side: SideId }): ReactElement => (
  <Segmented
    label={`Aggression${aggressionOf(state, side) === undefined ? ' (counts as 0 until you choose)' : ''}`}
    value={String(aggressionOf(state, side) ?? '')}
    options={['0', '1', '2', '3', '4'].map((value) => [value, value])}
    onChange={(value) => act({ type: 'declare', side, aggression: Number(value) }, `aggression ${side}`)}
  />
);
