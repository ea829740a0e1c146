import type { ReactElement } from 'react';
import type { SideId } from '@shared/battle/battle';
import { byId } from '@shared/campaign/campaign';
import { forfeitsPursuit } from '@shared/campaign/battles/extra-round';
import { makeFielded } from '@shared/campaign/battles/fielding';
import { pursuitOf, quarryOf } from '@shared/campaign/battles/marks';
import type { PursuitPair } from '@shared/campaign/battles/pursuit';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { Panel } from '../parts/Panel';
import type { MarksProps } from './marks-props';

/** The pairs that catch the most, which the winner may change. */
export function Pursuit({ elements, marks, winner, onChange }: MarksProps & { winner: SideId }): ReactElement {
  const { campaign } = useOpenCampaign();
  const forfeited = forfeitsPursuit(marks.extraRound, winner);
  const quarry = forfeited
    ? []
    : [...quarryOf(campaign, elements, marks, winner)].filter(([, fugitives]) => fugitives.length > 0);
  const pairs = new Map(pursuitOf(campaign, elements, marks));
  const name = (id: string): string => {
    const element = byId(elements, id);
    return element ? makeFielded(element) : '';
  };
  const insist = (pair: PursuitPair): void =>
    onChange(
      { ...marks, pairs: [pair, ...marks.pairs.filter((other) => !other.some((id) => pair.includes(id)))] },
      'the choice of pursuit',
    );
  const reset = marks.pairs.length > 0 && (
    <Button small onClick={() => onChange({ ...marks, pairs: [] }, 'the choice of pursuit')}>
      Catch the most
    </Button>
  );
  return (
    <Panel title="Pursuit" actions={reset}>
      {quarry.length === 0 && (
        <p className="muted">
          {forfeited
            ? 'The winner has given up the pursuit.'
            : 'Nobody is pursued. A pursuer must be out of contact, and have an enemy within its move that is no faster than itself. Mark any such with “In reach”, above.'}
        </p>
      )}
      <div className="fields">
        {quarry.map(([pursuer, fugitives]) => (
          <Select
            key={pursuer}
            label={`${name(pursuer)} catches`}
            value={pairs.get(pursuer) ?? ''}
            options={[
              ...(pairs.has(pursuer) ? [] : [['', 'Nobody: others catch them all'] as const]),
              ...fugitives.map((id) => [id, name(id)] as const),
            ]}
            onChange={(fugitive) => insist([pursuer, fugitive])}
          />
        ))}
      </div>
    </Panel>
  );
}
