import { Dices } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { listWords, plural, sentence } from '@shared/base/words';
import { makeYear } from '@shared/base/year';
import { beginScenario } from '@shared/campaign/scenarios/begin';
import { FAIR_PLAYERS, fairScenario } from '@shared/campaign/scenarios/generate';
import { SHIPPED_SCENARIOS } from '@shared/campaign/scenarios/shipped';
import type { Scenario } from '@shared/campaign/scenarios/scenario-schema';
import { PRESET_NAMES, type Preset } from '@shared/campaign/settings';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Select, TextField } from '../ui/fields';
import { NumberField } from '../ui/NumberField';
import { showError } from '../ui/toasts';
import { MapPreview } from './map/MapPreview';
import { SeatsField, type Seats } from './SeatsField';
import { startScenario } from './scenario-files';

const FIRST_CHOICE = SHIPPED_SCENARIOS.find(({ name }) => name === 'Italy in 280 BC');
const freshSeed = (): string => crypto.randomUUID().slice(0, 6);

export function ScenarioDialog({ onClose }: { onClose: () => void }): ReactElement {
  // With none chosen, the map is generated.
  const [chosen, choose] = useState<Scenario | undefined>(FIRST_CHOICE);
  const [players, setPlayers] = useState(6);
  const [seed, setSeed] = useState(freshSeed);
  const [preset, setPreset] = useState<Preset>('cities');
  const scenario = useMemo(() => chosen ?? fairScenario(players, seed, preset), [chosen, players, seed, preset]);
  const preview = useMemo(() => beginScenario(scenario, 'preview'), [scenario]);
  // Seats belong to the scenario that they were chosen for.
  const [seating, setSeating] = useState<{ scenario: Scenario; seats: Seats }>();
  const seats = seating?.scenario === scenario ? seating.seats : undefined;
  const begin = (): void => {
    const started = startScenario(scenario, seats?.taken);
    if (started.ok) navigate(started.value);
    else showError(sentence(started.reason));
  };
  const actions = (
    <>
      <small className="spacer muted">{scenario.credit}</small>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="primary" type="submit">
        Begin the campaign
      </Button>
    </>
  );
  return (
    <Dialog title="Play a scenario" size="large" onClose={onClose} onSubmit={begin} actions={actions}>
      <div className="scenario-picker">
        <ul className="scenario-list">
          {[...SHIPPED_SCENARIOS, undefined].map((one) => (
            <li key={one?.name ?? ''}>
              <button
                type="button"
                aria-pressed={one === chosen}
                onClick={() => choose(one)}
                data-autofocus={one === FIRST_CHOICE || undefined}
              >
                <strong>{one?.name ?? 'A fair map'}</strong>
                <small className="muted">
                  {one
                    ? `${makeYear(one.settings.year ?? 1)} · ${plural(one.realms.length, 'player')} · ${one.game}`
                    : `Invented · ${FAIR_PLAYERS.join(' to ')} players · DBA`}
                </small>
              </button>
            </li>
          ))}
        </ul>
        <div className="stack">
          {!chosen && (
            <div className="scenario-recipe">
              <NumberField label="Players" value={players} range={[...FAIR_PLAYERS]} onChange={setPlayers} />
              <Select
                label="Rules"
                value={preset}
                options={Object.entries(PRESET_NAMES) as [Preset, string][]}
                onChange={setPreset}
              />
              <TextField label="Map’s seed" value={seed} onChange={setSeed} maxLength={60} />
              <Button icon={Dices} repeats label="Another map" onClick={() => setSeed(freshSeed())} />
            </div>
          )}
          <SeatsField
            realms={scenario.realms.map(({ name }) => name)}
            value={seats}
            onChange={(next) => setSeating({ scenario, seats: next })}
          />
          {preview.ok && <MapPreview campaign={preview.value.campaign} />}
          <p>{scenario.background}</p>
          <p className="muted">
            {listWords(scenario.realms.map(({ name }) => name))}. {PRESET_NAMES[scenario.preset]}.{' '}
            {scenario.settings.goal}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
