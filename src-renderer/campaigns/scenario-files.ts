import { ok, type Result } from '@shared/base/result';
import { fillEmptySeats } from '@shared/campaign/regents/seats';
import { beginScenario, SCENARIO_PICTURE } from '@shared/campaign/scenarios/begin';
import type { Scenario } from '@shared/campaign/scenarios/scenario-schema';
import { addCampaign, newSeed } from './records';

/** Stores a new campaign with dice of its own, and gives the path of its map. Regents take the realms not `taken`. */
export function startScenario(scenario: Scenario, taken?: readonly string[]): Result<string> {
  const history = beginScenario(scenario, newSeed());
  if (!history.ok) return history;
  if (taken) fillEmptySeats(history.value, taken);
  const pictures = scenario.picture && { [SCENARIO_PICTURE]: scenario.picture.url };
  return ok(`${addCampaign(history.value, { pictures })}${scenario.places.length > 0 ? '/map' : ''}`);
}

export async function openScenario(json: string): Promise<Result<string>> {
  const scenario = (await import('@shared/stored/files/scenario-file')).parseScenarioFile(json);
  return scenario.ok ? startScenario(scenario.value) : scenario;
}
