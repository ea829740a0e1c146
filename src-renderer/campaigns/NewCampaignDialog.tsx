import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { BattleGame } from '@shared/battle/battle';
import { LIMITS } from '@shared/campaign/constants';
import { CampaignHistory } from '@shared/campaign/history';
import { defaultSettings, PRESET_NAMES, presetSettings, type Preset } from '@shared/campaign/settings';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Segmented, Select, TextField } from '../ui/fields';
import { NumberField } from '../ui/NumberField';
import { YearField } from './parts/fields';
import { addCampaign, newSeed } from './records';
import type { Charter } from '@shared/campaign/campaign-schema';

const GAMES = [
  ['DBA', 'DBA'],
  ['DBM', 'DBM'],
  ['condensed', 'Condensed DBM'],
] as const;
const PRESET_OPTIONS = Object.entries(PRESET_NAMES) as [Preset, string][];
const PRESET_HINTS: Record<Preset, string> = {
  crowns: 'Realms collect crowns, and buy and keep up their armies.',
  cities: 'Each realm has one army and no money, with seasons, sieges, sea lanes and tributaries.',
};
const USUAL = defaultSettings('DBA');

export function NewCampaignDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const [kind, setKind] = useState<BattleGame>('DBA');
  const [preset, setPreset] = useState<Preset>('crowns');
  const [turn, setTurn] = useState(1);
  const [year, setYear] = useState(USUAL.year);
  const [season, setSeason] = useState('0');
  const create = (): void => {
    const game = kind === 'DBA' ? 'DBA' : 'DBM';
    const scale = kind === 'condensed' ? 'condensed' : 'normal';
    const settings = { ...presetSettings(game, preset), year, season: Number(season) };
    const charter: Charter = { name: name.trim() || 'New campaign', game, scale, seed: newSeed(), turn, settings };
    navigate(addCampaign(new CampaignHistory(charter)));
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit">
        Create campaign
      </Button>
    </>
  );
  return (
    <Dialog title="New campaign" onClose={onClose} onSubmit={create} actions={actions}>
      <TextField label="Name" value={name} onChange={setName} maxLength={LIMITS.name} data-autofocus />
      <Segmented label="Battles are fought with" value={kind} options={GAMES} onChange={setKind} />
      <Segmented label="Rules" value={preset} options={PRESET_OPTIONS} onChange={setPreset} />
      <p className="muted">
        {PRESET_HINTS[preset]}{' '}
        {kind === 'DBA'
          ? preset === 'crowns'
            ? 'Armies are measured in points, 100 to an element.'
            : 'An army is its list’s twelve elements.'
          : 'An army is a roster from your library, and carries its losses forward element by element.'}
      </p>
      <div className="fields campaign-thirds">
        <NumberField label="Starting turn" value={turn} range={[1, LIMITS.turn - 1]} onChange={setTurn} />
        <Select
          label="Season"
          value={season}
          options={USUAL.seasons.map((text, index) => [String(index), text])}
          onChange={setSeason}
        />
        <YearField label="Year" value={year} onChange={setYear} />
      </div>
      <p className="muted">
        If your campaign is already under way, give the turn that you have reached. You can paste in your spreadsheet
        next.
      </p>
    </Dialog>
  );
}
