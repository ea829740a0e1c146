import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { reviewArmy } from '@shared/army/review';
import { isWithin } from '@shared/base/year';
import { byId } from '@shared/campaign/campaign';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { coastsIn } from '@shared/campaign/geography/earth';
import type { Frame } from '@shared/campaign/geography/land-schema';
import { encloses } from '@shared/campaign/geography/plane';
import { capitalOf, neighbours, routeKind, waysFrom } from '@shared/campaign/map/map';
import { sampleCampaign } from '@shared/campaign/sample';
import { beginScenario } from '@shared/campaign/scenarios/begin';
import { scenarioOf } from '@shared/campaign/scenarios/from-campaign';
import { fairScenario } from '@shared/campaign/scenarios/generate';
import type { Scenario } from '@shared/campaign/scenarios/scenario-schema';
import { SHIPPED_SCENARIOS } from '@shared/campaign/scenarios/shipped';
import { chartOf, surveyOfChart } from '@shared/drawing/map/chart';
import { geographyOf } from '@shared/campaign/geography/geography';
import { parseList } from '@shared/lists/read/parse-list';
import { makeFile } from '@shared/stored/files/file';
import { parseScenarioFile } from '@shared/stored/files/scenario-file';
import { valueOf } from '../../support/maps';

const begun = (scenario: Scenario) => valueOf(beginScenario(scenario, 'seed'));
const reopened = (scenario: unknown) => {
  const read = parseScenarioFile(makeFile('scenario', scenario));
  return read.ok ? beginScenario(read.value, 'seed') : read;
};

test.each(readdirSync('resources/scenarios'))('%s is an ordinary scenario file', (file) => {
  expect(SHIPPED_SCENARIOS).toContainEqual(
    valueOf(parseScenarioFile(readFileSync(`resources/scenarios/${file}`, 'utf8'))),
  );
});

describe.each(SHIPPED_SCENARIOS)('$name', (scenario) => {
  const { campaign } = begun(scenario);

  test('has every place on the drawn land', () => {
    const { lands, lakes } = coastsIn(campaign.land as Frame);
    const wet = campaign.places.filter(
      (place) => !lands.some((land) => encloses(land, place)) || encloses(lakes, place),
    );
    expect(wet.map(({ name }) => name)).toEqual([]);
  });

  test('has no road between two landmasses, and a way from any place to any other', () => {
    const { lands } = coastsIn(campaign.land as Frame);
    const landOf = (id: string) => lands.findIndex((land) => encloses(land, byId(campaign.places, id)!));
    expect(campaign.routes.filter(([from, to, kind]) => kind !== 'sea' && landOf(from) !== landOf(to))).toEqual([]);
    expect(waysFrom(campaign, campaign.places[0]!.id).size).toBe(campaign.places.length - 1);
  });

  test('is labelled, and gives each realm a capital, a briefing and a legal army of its time', () => {
    expect(scenario.credit).toMatch(/^Model-written/);
    expect(campaign.settings.goal).toMatch(/\w/);
    for (const { id, briefing, list } of campaign.players) {
      expect(capitalOf(campaign, id)?.owner).toBe(id);
      expect(briefing).toMatch(/\w/);
      expect(isWithin(campaign.settings.year, parseList(list!.text).period!), list!.id!).toBe(true);
      const army = campaign.armies.find(({ owner }) => owner === id)!;
      expect(byId(campaign.places, army.place)?.owner).toBe(id);
      if (army.roster) expect(reviewArmy(army.roster).findings).toEqual([]);
    }
  });

  test('can be played to its end, and saved as it began', () => {
    expect(scenarioOf(valueOf(reopened(scenarioOf(campaign))).campaign)).toEqual(scenarioOf(campaign));
    const game = begun(scenario);
    for (let turn = 0; turn < campaign.settings.lastTurn; turn++) game.play({ type: 'endTurn' });
    expect(game.campaign.turn).toBe(campaign.settings.lastTurn + 1);
  });
});

test('a scenario saved in mid-campaign keeps the position, and no seed or player’s name', () => {
  const game = sampleCampaign('a secret seed');
  const { id, ...first } = game.campaign.players[0]!;
  game.play({ type: 'editPlayer', id, details: { ...first, name: 'Anne Other' } });
  const saved = scenarioOf(game.campaign);
  expect(JSON.stringify(saved)).not.toMatch(/a secret seed|Anne Other/);
  expect(scenarioOf(valueOf(reopened(saved)).campaign)).toEqual(saved);
});

describe('a bad scenario is refused with its cause', () => {
  const good = SHIPPED_SCENARIOS.find(({ name }) => name === 'Italy in 280 BC')!;
  const spoilt: [string, (scenario: Scenario) => unknown][] = [
    ['no place is called “Atlantis”', ({ routes }) => routes.push(['Rome', 'Atlantis'])],
    ['a route joins two different places', ({ routes }) => routes.push(['Rome', 'Rome'])],
    ['given as two kinds', ({ routes }) => routes.push(['Capua', 'Rome', 'sea'])],
    ['“Rome” is given twice', ({ places }) => places.push({ name: 'Rome' })],
    ['no realm is called “Persia”', ({ places }) => (places[0]!.owner = 'Persia')],
    ['“Rome” lies outside', ({ places }) => (places[0]!.longitude = 80)],
    ['both a longitude and a latitude', ({ places }) => delete places[0]!.latitude],
    ['Unrecognized key: "wals"', ({ places }) => Object.assign(places[0]!, { wals: 6 })],
    ['not of a real region', (scenario) => (scenario.land = { kind: 'invented', seed: '' })],
    ['at least one degree', ({ land }) => Object.assign(land!, { east: 0 })],
    ['no starter list “elves”', ({ realms }) => (realms[0]!.list = 'elves')],
    ['not one for DBA', ({ realms }) => (realms[0]!.list = 'gallic')],
    ['the capital of Epirus is also Rome', ({ realms }) => (realms[1]!.capital = 'Rome')],
    ['no place is called “Veii”', ({ realms }) => (realms[0]!.armies[0]!.place = 'Veii')],
    ['no realm is called “Egypt”', ({ realms }) => (realms[0]!.overlord = 'Egypt')],
    ['another realm is called', ({ realms }) => (realms[1]!.name = 'rome')],
    ['no year 0', ({ settings }) => (settings.year = 0)],
    ['a season that its year does not have', ({ settings }) => (settings.season = 4)],
    ['settings.moves', ({ settings }) => (settings.moves = 99)],
  ];
  test.each(spoilt)('%s', (reason, spoil) => {
    const scenario = structuredClone(good);
    spoil(scenario);
    expect(reopened(scenario)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });
});

describe.each(Array.from({ length: 15 }, (_, index) => index + 2))('a fair map for %i', (players) => {
  /** Every place as one realm sees it from its capital. */
  const outlook = (campaign: Campaign, player: string) =>
    [...waysFrom(campaign, capitalOf(campaign, player)!.id)]
      .map(([id, way]) => {
        const { owner, country, income, capitalOf: seat } = byId(campaign.places, id)!;
        const routes = neighbours(campaign, id).map((next) => routeKind(campaign, id, next));
        return [way.length, owner ? owner === player : 'free', country, income, Boolean(seat), routes.sort()].join();
      })
      .sort();

  test('looks the same from every capital, none of which is next to another realm', () => {
    for (const seed of ['a', 'b', 'c', 'd', 'e']) {
      const { campaign } = begun(fairScenario(players, seed, seed === 'a' ? 'crowns' : 'cities'));
      expect(campaign.players).toHaveLength(players);
      const first = outlook(campaign, campaign.players[0]!.id);
      expect(first).toHaveLength(campaign.places.length - 1);
      for (const { id } of campaign.players) {
        expect(outlook(campaign, id)).toEqual(first);
        for (const next of neighbours(campaign, capitalOf(campaign, id)!.id))
          expect(byId(campaign.places, next)!.owner).toBe(id);
      }
    }
  });

  test('comes from its seed alone, and has land under every place', () => {
    const scenario = fairScenario(players, 'a');
    expect(fairScenario(players, 'a')).toEqual(scenario);
    expect(fairScenario(players, 'b').places).not.toEqual(scenario.places);
    const chart = chartOf(begun(scenario).campaign, null);
    const { lands } = geographyOf(surveyOfChart(chart), undefined);
    expect(chart.places.filter((place) => !lands.some((land) => encloses(land, place)))).toEqual([]);
  });
});
