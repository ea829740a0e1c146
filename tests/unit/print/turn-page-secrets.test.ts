import { describe, expect, it } from 'vitest';
import { activePlayers } from '@shared/campaign/campaign';
import type { Campaign } from '@shared/campaign/campaign-schema';
import type { CampaignHistory } from '@shared/campaign/history';
import { placesInSight, roughPoints } from '@shared/campaign/map/sight';
import { letRegentsPlay } from '@shared/campaign/regents/simulation';
import { beginScenario } from '@shared/campaign/scenarios/begin';
import { fairScenario } from '@shared/campaign/scenarios/generate';
import { seedHash } from '@shared/campaign/seed';
import type { TurnSources } from '@shared/print/mapped-reports';
import { gazettePage } from '@shared/print/turn-page/gazette-page';
import { turnPage } from '@shared/print/turn-page/turn-page';
import { valueOf } from '../../support/maps';
import { randomClubCampaign } from '../campaign/random-club-campaign';

function simulated(preset: 'cities' | 'crowns'): CampaignHistory {
  const history = valueOf(beginScenario(fairScenario(5, 'map', preset), `secret-${preset}-seed`));
  letRegentsPlay(history, 7);
  return history;
}

/** The campaign with everything changed that one realm may not know. */
function withOtherSecrets(campaign: Campaign, player: string): Campaign {
  const inSight = placesInSight(campaign, player);
  const unseen = campaign.places.filter(({ id }) => !inSight.has(id)).map(({ id }) => id);
  const isRival = (owner: string) => owner !== player;
  const points = { ...campaign.balances.points };
  const rivals = campaign.armies.filter(({ owner }) => isRival(owner));
  for (const { id } of rivals) points[id] = roughPoints(campaign, id) + 20;
  const armies = rivals.map((army) => ({
    ...army,
    name: 'Another name',
    place: army.place && !inSight.has(army.place) && !army.inside ? unseen[0]! : army.place,
    battles: 9,
    picks: [1],
    generals: [],
    reserve: [3],
    stance: 'withdraw' as const,
    hungry: 5,
    unpaid: !army.unpaid,
    cameFrom: unseen[0],
    marching: { from: army.place ?? '', way: unseen },
  }));
  const others = campaign.players.filter(({ id }) => isRival(id));
  const altered: Campaign = {
    ...campaign,
    seed: 'another seed',
    players: campaign.players.map((one) =>
      isRival(one.id) ? { ...one, briefing: 'A plot', email: 'plot@example.org', list: null, generalsRolled: 9 } : one,
    ),
    armies: [...armies.reverse(), ...campaign.armies.filter(({ owner }) => !isRival(owner))],
    orders: { ...campaign.orders, ...Object.fromEntries(others.map(({ id }) => [id, []])) },
    balances: {
      points,
      crowns: { ...campaign.balances.crowns, ...Object.fromEntries(others.map(({ id }) => [id, 7777])) },
    },
    lastId: 9999,
    lastEntry: 9999,
  };
  // Ids come from one series, so theirs and the realm's own tell how busy the others have been.
  const renumbered = [...rivals, ...campaign.battles, ...campaign.alliances].reduce(
    (json, { id }, index) => json.replaceAll(`"${id}"`, `"other${99 - index}"`),
    JSON.stringify(altered),
  );
  return JSON.parse(renumbered) as Campaign;
}

const sourcesOf = ({ campaign, logs, closed }: CampaignHistory): TurnSources => ({
  campaign,
  logs: logs.slice(-2),
  past: closed.map(({ opening }) => opening),
  backdrop: {},
});

describe.each([
  ['regents’ game of cities', () => simulated('cities')],
  ['regents’ game of crowns', () => simulated('crowns')],
  ...[0, 1, 2, 3, 4, 6].map((seed) => [`random game ${seed}`, () => randomClubCampaign(seed, 6)] as const),
] as const)('in a %s', { timeout: 120_000 }, (_name, play) => {
  const sources = sourcesOf(play());
  const { campaign } = sources;

  it('a turn page is the same to the byte, whatever the other realms keep secret', () => {
    for (const player of activePlayers(campaign)) {
      const altered = withOtherSecrets(campaign, player.id);
      const renumbered = (id: string) =>
        altered.battles[campaign.battles.findIndex((one) => one.id === id)]?.id ?? 'over';
      const other: TurnSources = {
        ...sources,
        campaign: altered,
        past: sources.past.map((then) => withOtherSecrets(then, player.id)),
        logs: sources.logs.map((log) => ({
          ...log,
          steps: log.steps.map((step) => ({
            ...step,
            news: step.news
              .filter(({ to }) => to?.includes(player.id) ?? true)
              .map((news) => ({ ...news, battle: news.battle && { ...news.battle, id: renumbered(news.battle.id) } })),
          })),
        })),
      };
      const { html } = turnPage(sources, player, '');
      const otherHtml = turnPage(other, player, '').html.replace(seedHash('another seed'), seedHash(campaign.seed));
      expect(otherHtml.split(/(?<=[>}])/)).toEqual(html.split(/(?<=[>}])/));
      for (const { id } of campaign.armies) expect(html).not.toContain(`"${id}"`);
    }
  });

  it('the gazette names no army, and shows none', () => {
    const { html } = gazettePage(sources);
    for (const { name } of [...campaign.armies, ...Object.values(campaign.disbanded)]) expect(html).not.toContain(name);
    expect(html).not.toContain('map-army');
    expect(html).not.toContain(campaign.seed);
  });
});
