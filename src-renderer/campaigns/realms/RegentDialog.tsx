import { useState, type ReactElement } from 'react';
import type { Player } from '@shared/campaign/campaign-schema';
import type { RegentKind } from '@shared/campaign/constants';
import { Segmented } from '../../ui/fields';
import { EventDialog, type Closable } from '../parts/EventDialog';

const KINDS = [
  ['none', 'None'],
  ['caretaker', 'Caretaker'],
  ['adventurer', 'Adventurer'],
] as const;
const HINTS: Record<RegentKind | 'none', string> = {
  none: 'If no orders come, the realm’s armies stay where they are.',
  caretaker: 'The app gives the realm’s orders. A caretaker recruits, keeps the armies in supply, and defends.',
  adventurer:
    'The app gives the realm’s orders. An adventurer recruits and defends, attacks where it looks stronger, and makes and breaks alliances.',
};
const TERMS = [
  ['absent', 'When no orders come'],
  ['good', 'For good'],
] as const;

export function RegentDialog({ player: { id, realm, regent }, onClose }: Closable & { player: Player }): ReactElement {
  const [kind, setKind] = useState<RegentKind | 'none'>(regent?.kind ?? 'caretaker');
  const [forGood, setForGood] = useState(regent?.forGood ?? false);
  return (
    <EventDialog
      title={`A regent for ${realm}`}
      action="Confirm"
      event={{ type: 'appointRegent', players: [id], regent: kind === 'none' ? null : { kind, forGood } }}
      onClose={onClose}
    >
      <Segmented label="Regent" value={kind} options={KINDS} onChange={setKind} />
      <p className="muted">{HINTS[kind]}</p>
      {kind !== 'none' && (
        <>
          <Segmented
            label="It rules"
            value={forGood ? 'good' : 'absent'}
            options={TERMS}
            onChange={(term) => setForGood(term === 'good')}
          />
          <p className="muted">
            A regent knows only what its realm knows.
            {forGood && ' You never wait for its orders, and a battle with only such regents in it is diced at once.'}
          </p>
        </>
      )}
    </EventDialog>
  );
}
