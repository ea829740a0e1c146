import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { recordOf } from '@shared/campaign/audit';
import type { Scenario } from '@shared/campaign/scenarios/scenario-schema';
import { makeCampaignFile } from '@shared/stored/files/campaign-file';
import { alias } from '../../vite.aliases';
import { openFiles } from '../e2e/app';
import { Game, veldra } from '../support/campaigns';
import { APP_URL, missed, report, timeCommand, timeScreen, withApp } from './harness';

// `GAMES=400 npm run bench -- regents` narrows the margin of error.
const GAMES = Number(process.env.GAMES ?? 100);
const MOST_SHARES = 2.5;

/** The scenarios and starter lists are gathered by Vite. */
const load = async <T>(path: string) => (await runnerImport<T>(path, { resolve: { alias } })).module;

function show(name: string, figure: string, met: boolean) {
  if (!met) missed.push(name);
  console.log(`${name.padEnd(66)}${figure}${met ? '' : '  MISSED'}`);
}

async function benchPlay() {
  const { outranks, playScenario } = await load<typeof import('../support/regents')>('./tests/support/regents.ts');
  const { SHIPPED_SCENARIOS } = await load<typeof import('@shared/campaign/scenarios/shipped')>(
    './shared/campaign/scenarios/shipped.ts',
  );
  const numbers = Array.from({ length: GAMES }, (_, number) => number);
  const small = SHIPPED_SCENARIOS.filter(({ realms }) => realms.length <= 6);
  const under = (preset: Scenario['preset']) => small.map((scenario) => ({ ...scenario, preset }));
  const long = small.map((scenario) => ({ ...scenario, settings: { ...scenario.settings, lastTurn: 20 } }));
  const duel = (name: string, scenarios: readonly Scenario[], rival: 'random' | 'caretaker', target: number) => {
    const games = scenarios.flatMap((scenario) => numbers.map((number) => outranks(scenario, rival, number)));
    const won = games.filter(Boolean).length;
    show(name, `${won} of ${games.length}`, won / games.length >= target);
  };
  duel('An adventurer finishes above random orders', SHIPPED_SCENARIOS, 'random', 0.9);
  duel('  on the smaller maps, all with crowns and points', under('crowns'), 'random', 0.9);
  duel('  on the smaller maps, in games of five years', long, 'random', 0.9);
  duel('An adventurer finishes above a caretaker', SHIPPED_SCENARIOS, 'caretaker', 0.5);

  for (const scenario of SHIPPED_SCENARIOS) {
    const games = numbers.map((number) => playScenario(scenario, `balance ${number}`, () => 'adventurer').ranks);
    const shares = scenario.realms.map((_, seat) => {
      const wins = games.map((ranks) => (ranks[seat] === 1 ? 1 / ranks.filter((rank) => rank === 1).length : 0));
      return (wins.reduce((a, b) => a + b) / GAMES) * scenario.realms.length;
    });
    const most = Math.max(...shares);
    const { name, briefing = '' } = scenario.realms[shares.indexOf(most)]!;
    show(
      `${scenario.name}: ${name}`,
      `${most.toFixed(1)} times its share of ${GAMES} games (the least is ${Math.min(...shares).toFixed(1)})`,
      most <= MOST_SHARES || briefing.includes('favourite'),
    );
  }
}

function benchCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'strategikon-bench-'));
  const args = ['simulate', 'age-of-crusades', '--turns', '100', '--seed', 'bench', '--out', join(folder, 'played')];
  report('strategikon simulate, 100 turns of 15 realms', timeCommand(1, args), 10_000);
  rmSync(folder, { recursive: true });
}

/** From the click that opens a battle, with none of its combats yet worked out. */
const benchChances = () =>
  withApp(async (page) => {
    for (const kind of ['DBA', 'DBM'] as const) {
      const game = new Game({}, { game: kind }).realm('Red').realm('Blue');
      for (const realm of ['Red', 'Blue']) game.raise(realm, `${realm}s`, kind === 'DBA' ? 1200 : veldra(realm));
      const { charter, logs } = game.battle(['Reds'], ['Blues']);
      await page.goto(APP_URL);
      await openFiles(page, [{ name: 'Test.sgcampaign', text: makeCampaignFile(recordOf(charter, logs)) }]);
      const link = page.getByRole('link', { name: 'Fight the battle' });
      await link.waitFor();
      report(`A ${kind} battle, with its chances`, [await timeScreen(page, () => link.click(), 'p[aria-busy]')], 200);
    }
  });

export async function bench() {
  await benchChances();
  benchCommand();
  await benchPlay();
}
