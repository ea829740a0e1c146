import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { plural } from '@shared/base/words';
import { recordOf } from '@shared/campaign/audit';
import { realmOf } from '@shared/campaign/campaign';
import { letRegentsPlay } from '@shared/campaign/regents/simulation';
import { standings } from '@shared/campaign/reports/standings';
import { beginScenario, SCENARIO_PICTURE } from '@shared/campaign/scenarios/begin';
import type { Scenario } from '@shared/campaign/scenarios/scenario-schema';
import { SCENARIOS_BY_ID } from '@shared/campaign/scenarios/shipped';
import { makeCampaignFile } from '@shared/stored/files/campaign-file';
import { parseScenarioFile } from '@shared/stored/files/scenario-file';
import { UsageError } from './exit';
import { accepted, fileError, readLargeText, refuseOverwriting, writeText } from './files';
import { columns, printJson, printLines } from './output';

export interface SimulateFlags {
  turns?: number;
  seed?: string;
  out?: string;
  json?: boolean;
}

export function listScenarios({ json, turns, out }: SimulateFlags): void {
  if (turns !== undefined || out !== undefined)
    throw new UsageError('name a scenario; "strategikon simulate" lists them');
  const rows = [...SCENARIOS_BY_ID].map(([id, { name, realms }]) => ({ id, name, realms: realms.length }));
  if (json) printJson(rows);
  else printLines(columns(rows.map(({ id, name, realms }) => [id, name, plural(realms, 'realm')])));
}

async function readScenario(file: string): Promise<Scenario> {
  if (!existsSync(file))
    throw fileError(file, 'there is no such scenario or file; "strategikon simulate" lists the scenarios');
  return accepted(file, parseScenarioFile(await readLargeText(file)));
}

export async function simulate(source: string, flags: SimulateFlags): Promise<void> {
  const { turns, out, seed = randomBytes(16).toString('hex') } = flags;
  if (turns === undefined || out === undefined) throw new UsageError('give --turns N and --out FILE');
  if (!seed) throw new UsageError('the seed cannot be empty');
  const shipped = SCENARIOS_BY_ID.get(source);
  if (!shipped) refuseOverwriting(out, [source]);
  const scenario = shipped ?? (await readScenario(source));
  const history = accepted(source, beginScenario(scenario, seed));
  const { battles, captures } = letRegentsPlay(history, turns);
  const { charter, logs, campaign } = history;
  const pictures = scenario.picture && { [SCENARIO_PICTURE]: scenario.picture.url };
  await writeText(out, makeCampaignFile(recordOf(charter, logs, pictures)));

  const table = standings(campaign).map(({ player: { realm }, places, prestige }) => ({ realm, places, prestige }));
  const victor = campaign.victor && realmOf(campaign, campaign.victor);
  if (flags.json) return printJson({ turns, battles, captures, standings: table, victor, seed });
  printLines([
    `${campaign.name}: ${plural(turns, 'turn')}, ${plural(battles, 'battle')}, ${plural(captures, 'place')} taken`,
    ...(victor ? [`${victor} won.`] : []),
    '',
    ...columns(table.map(({ realm, places, prestige }) => [realm, plural(places, 'place'), `${prestige} prestige`])),
    '',
    `Wrote ${out}. The dice seed was ${seed}`,
  ]);
}
