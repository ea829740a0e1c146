import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newBattle } from '@shared/battle/battle';
import { outcome } from '@shared/battle/outcome';
import { record } from '@shared/battle/reducer';
import { audit, recordOf } from '@shared/campaign/audit';
import { activePlayers, battleOf, isFriendly, overlordOf } from '@shared/campaign/campaign';
import { campaignSchema, type Campaign } from '@shared/campaign/campaign-schema';
import { advance, withoutLastStep } from '@shared/campaign/history';
import type { TurnLog } from '@shared/campaign/history-schema';
import { fieldArmy, fieldBattle } from '@shared/campaign/battles/fielding';
import { gazette } from '@shared/campaign/reports/gazette';
import { battleSetup } from '@shared/campaign/battles/hand-over';
import { isOutside, pointsOf } from '@shared/campaign/treasury/ledger';
import { BOOKS, KIND_NAMES } from '@shared/campaign/constants';
import { privateReport } from '@shared/campaign/reports/private-report';
import { reportText } from '@shared/campaign/reports/reports';
import { apOf } from '@shared/campaign/realms/rosters';
import { allRows, statement } from '@shared/campaign/treasury/statement';
import { battleSchema } from '@shared/battle/battle-schema';
import { makeCampaignFile, parseCampaignFile } from '@shared/stored/files/campaign-file';
import { aftermathForm } from '@shared/print/aftermath-form';
import { battleSheet } from '@shared/print/battle-sheet';
import { reportSheets } from '@shared/print/campaign-report';
import { ok } from '@shared/base/result';
import { apply } from '@shared/campaign/events';
import { Game } from '../../support/campaigns';
import { randomCampaign } from './random-campaign';
import { randomClubCampaign } from './random-club-campaign';
import { NO_MARKS } from '@shared/campaign/battles/marks';
import { enemiesAt } from '@shared/campaign/map/hosts';
import { ordersEvent } from '@shared/campaign/orders/orders';
import { canFight } from '@shared/campaign/realms/armies';
import { troopsOf } from '@shared/campaign/realms/losses';
import { briefingReport } from '@shared/campaign/reports/briefing';
import { reserveOf } from '@shared/campaign/rules/elements';
import { inForce } from '@shared/campaign/rules/switches';

const clubGames = Array.from({ length: 24 }, (_, seed) => randomClubCampaign(seed));
const games = [...fc.sample(fc.nat(), { seed: 4, numRuns: 20 }).map((seed) => randomCampaign(seed)), ...clubGames];
const forEvery = (name: string, check: (game: Game) => void) => test(name, () => games.forEach(check), 120_000);

test('the random campaigns reach every kind of entry', () => {
  const kinds = new Set(
    games.flatMap(({ logs }) =>
      logs.flatMap(({ steps }) => steps.flatMap(({ entries }) => entries.map(({ kind }) => kind))),
    ),
  );
  expect([...kinds].sort()).toEqual(Object.keys(KIND_NAMES).sort());
});

test.each([
  'stands a siege',
  'withdrew from',
  'is lifted',
  'lost the capital',
  'submitted to',
  'sent a contingent',
  'formed again',
  'went into quarters',
])('the random campaigns reach news that %s', (words) =>
  expect(clubGames.some(({ logs }) => JSON.stringify(logs).includes(words))).toBe(true),
);

/** The campaign at the start of each turn, and at the end. */
const statesOf = ({ closed, campaign }: Game) => [...closed.map(({ opening }) => opening), campaign];

test('every element is on the roster or in the reserve', () => {
  for (const game of clubGames) {
    const full = game.logs[0]!.steps.flatMap(({ event }) =>
      event.type === 'raise' && event.roster ? [event.roster] : [],
    )[0];
    for (const campaign of statesOf(game).filter((state) => inForce(state, 'elements'))) {
      for (const army of campaign.armies) {
        const held = army.roster ? troopsOf(army).length : fieldArmy(campaign, army).length;
        const all = held + reserveOf(campaign, army).length;
        if (full) expect(all).toBe(troopsOf({ ...army, roster: full }).length);
        else expect(all).toBe(Math.max(12, Math.floor(pointsOf(campaign, army.id) / 100)));
        if (!full && held > 0) expect(fieldArmy(campaign, army).filter(({ general }) => general)).toHaveLength(1);
      }
    }
  }
}, 120_000);

test('no army, siege or battle is stuck', () => {
  for (const campaign of clubGames.flatMap(statesOf)) {
    for (const { id } of campaign.battles)
      expect(apply(campaign, { type: 'settleBattle', battle: id, marks: { ...NO_MARKS, winner: 0 } }).ok).toBe(true);
    for (const { id, place, owner, inside } of campaign.armies.filter((army) => army.inside)) {
      expect(inside && enemiesAt(campaign, place!, owner)).not.toEqual([]);
      expect(apply(campaign, ordersEvent(campaign, owner, [{ kind: 'stance', army: id, stance: 'battle' }])).ok).toBe(
        true,
      );
    }
    for (const { place, by } of campaign.sieges ?? []) expect(isFriendly(campaign, place, by)).toBe(false);
    for (const { overlord } of campaign.players) if (overlord) expect(overlordOf(campaign, overlord)).toBeUndefined();
    // Enemies who can fight are left together only while a battle holds the place or one of them, or with a wall between.
    const next = apply(campaign, { type: 'endTurn' });
    const after = next.ok ? next.value.campaign : campaign;
    const free = after.armies.filter(
      (army) => army.place && !army.inside && canFight(after, army) && !battleOf(after, army.id),
    );
    for (const { place, owner } of free.filter((army) => !after.battles.some((battle) => battle.place === army.place)))
      expect(enemiesAt(after, place!, owner).filter((enemy) => free.includes(enemy))).toEqual([]);
  }
}, 120_000);

forEvery('the books balance, and every balance is the sum of its entries', ({ campaign, logs, charter }) => {
  const entries = logs.flatMap(({ steps }) => steps.flatMap((step) => step.entries));
  expect(entries.map(({ number }) => number)).toEqual(entries.map((_, index) => index + 1));
  expect(entries.every(({ amount, reason }) => Number.isInteger(amount) && amount > 0 && reason)).toBe(true);
  for (const book of BOOKS) {
    const sums = new Map<string, number>();
    for (const { from, to, amount } of entries.filter((entry) => entry.book === book)) {
      sums.set(from, (sums.get(from) ?? 0) - amount).set(to, (sums.get(to) ?? 0) + amount);
      if (!isOutside(from) && (book === 'points' || !charter.settings.allowDebt))
        expect(sums.get(from)).toBeGreaterThanOrEqual(0);
    }
    for (const [account, total] of sums) expect(campaign.balances[book][account] ?? 0).toBe(total);
    expect(Object.values(campaign.balances[book]).reduce((a, b) => a + b, 0)).toBe(0);
  }
  for (const { id, roster } of campaign.armies) if (roster) expect(campaign.balances.points[id]).toBe(apOf(roster));
});

forEvery('export and import lose nothing, and the replay equals the snapshot', ({ campaign, charter, logs }) => {
  const file = recordOf(charter, logs, { map: 'data:image/png;base64,AAAA' });
  const read = parseCampaignFile(makeCampaignFile(file));
  expect(read).toEqual({ ok: true, value: file });
  const { faults, otherRules, history } = audit(read.ok ? read.value : file);
  expect(faults).toEqual([]);
  expect(otherRules).toEqual([]);
  expect(history.campaign).toEqual(campaign);
  expect(history.logs).toEqual(logs);
  expect(campaignSchema.parse(campaign)).toEqual(campaign);
});

forEvery(
  'undo restores the exact state, back to the start, and a step’s record is just what the rules gave',
  ({ charter, logs }) => {
    const game = new Game({}, charter);
    for (const step of logs.flatMap(({ steps }) => steps)) {
      const before = JSON.stringify(game.open);
      game.play(step.event);
      const { opening, log } = game.open.log.steps.length > 0 ? game.open : game.closed.at(-1)!;
      const undone = withoutLastStep(opening, log);
      expect(JSON.stringify(undone)).toBe(before);
      expect(apply(undone.campaign, step.event)).toEqual(ok({ step, campaign: advance(undone, step).open.campaign }));
    }
  },
);

forEvery(
  'every battle goes to the battle screen and to paper, with the same elements and without the seed',
  ({ closed }) => {
    for (const { opening: campaign } of closed) {
      for (const battle of campaign.battles) {
        const game = newBattle('game', battleSetup(campaign, battle));
        expect(battleSchema.safeParse(game).error).toBeUndefined();
        expect(JSON.stringify([game, battleSheet(game, 'A4'), aftermathForm(campaign, battle, 'A4')])).not.toContain(
          campaign.seed,
        );
        const fought = outcome(record(game, { type: 'finish', winner: 0 }))!.elements.map(({ id }) => id);
        expect(fought).toEqual(expect.arrayContaining(fieldBattle(campaign, battle).map(({ id }) => id)));
      }
    }
  },
);

/** The same world, but for all that the player may not know. It is worked out here without the product's own filter. */
function withOtherSecrets(campaign: Campaign, logs: TurnLog[], player: string): [Campaign, TurnLog[]] {
  const own = [
    ...campaign.places.filter(({ owner }) => owner === player).map(({ id }) => id),
    ...campaign.armies.filter(({ owner }) => owner === player).map(({ place }) => place),
  ];
  const near = (place: string | null) =>
    own.includes(place) ||
    campaign.routes.some((route) => route.includes(place!) && route.some((end) => own.includes(end!)));
  const fighting = campaign.battles.flatMap(({ sides }) => sides.flat());
  const mine = [
    player,
    ...[...campaign.armies.map((army) => [army.id, army] as const), ...Object.entries(campaign.disbanded)]
      .filter(([, { owner }]) => owner === player)
      .map(([id]) => id),
  ];
  const armies = campaign.armies
    .filter(({ id, place }) => mine.includes(id) || near(place) || fighting.includes(id))
    .map((army) =>
      mine.includes(army.id)
        ? army
        : {
            ...army,
            name: 'Other',
            generals: [],
            fallen: [],
            unpaid: !army.unpaid,
            reserve: [],
            stance: 'withdraw' as const,
            hungry: 7,
          },
    );
  const crowns = Object.fromEntries(
    Object.keys(campaign.balances.crowns).map((id) => [id, id === player ? campaign.balances.crowns[id]! : 7777]),
  );
  const only = <T>(record: Record<string, T>) =>
    Object.fromEntries(Object.entries(record).filter(([key]) => key.split(' ').includes(player)));
  return [
    {
      ...campaign,
      armies,
      players: campaign.players.map((other) => (other.id === player ? other : { ...other, briefing: 'A secret' })),
      balances: { ...campaign.balances, crowns },
      orders: only(campaign.orders),
      loans: only(campaign.loans),
      lastEntry: 0,
    },
    logs.map((log) => ({
      ...log,
      steps: log.steps.map(({ event, entries, news }) => ({
        event: event.type === 'announce' ? { type: 'announce', text: '' } : { type: 'sendReports' },
        label: '',
        rolls: [],
        changes: {},
        entries: entries
          .filter(({ from, to }) => mine.includes(from) || mine.includes(to))
          .map((entry) => ({ ...entry, number: 0 })),
        news: news.filter(({ to }) => !to || to.includes(player)),
      })),
    })),
  ];
}

forEvery('no report depends on anything that its reader may not know', (game) => {
  const { campaign } = game;
  const logs = game.logs.slice(-2);
  for (const player of activePlayers(campaign)) {
    const [other, otherLogs] = withOtherSecrets(campaign, logs, player.id);
    const reports = [privateReport(campaign, logs, player), gazette(campaign, logs), briefingReport(campaign, player)];
    expect([privateReport(other, otherLogs, player), gazette(other, otherLogs), briefingReport(other, player)]).toEqual(
      reports,
    );
    expect(JSON.stringify([reports.map(reportText), reportSheets(reports, 'A4')])).not.toContain(campaign.seed);
    const asked = statement(campaign, game.logs, player.id, { book: 'crowns', account: campaign.players[0]!.id });
    expect(allRows(asked).every(({ entry }) => entry.from === player.id || entry.to === player.id)).toBe(true);
  }
});

test('scouts give only a rough count of what is next door, and no name', () => {
  const game = new Game().realm('Red').realm('Blue', 4321).road('York:Red', 'Ford', 'Kent:Blue');
  game
    .raise('Blue', 'Vanguard', 1330, 'Ford')
    .raise('Blue', 'Reserve', 2870, 'Kent')
    .orders('Blue', 'recruit 100 for Reserve')
    .endTurn();
  const text = reportText(privateReport(game.campaign, game.logs, game.campaign.players[0]!));
  expect(text).toContain('At Ford: an army of Blue, about 1,500 points');
  expect(text).not.toMatch(/Vanguard|Reserve|At Kent|1,330|4,\d{3}/);
});
