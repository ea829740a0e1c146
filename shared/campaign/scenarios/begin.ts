import type { DbmArmy } from '../../army/army';
import { newArmy } from '../../army/new-army';
import { fail, ok, type Failure, type Result } from '../../base/result';
import { starterId } from '../../lists/shelf/shelf';
import { STARTER_LISTS } from '../../lists/shelf/starter-lists';
import { nameKey } from '../campaign';
import type { Campaign, PlayerDetails } from '../campaign-schema';
import type { CampaignEvent } from '../event-schema';
import { mapEdit } from '../geography/map-edit';
import { CampaignHistory } from '../history';
import { PLAIN_DBA_LIST, spareColour } from '../realms/realms';
import { figuresFault } from '../rules/registry';
import { presetSettings } from '../settings';
import type { Scenario, ScenarioArmy, ScenarioRealm } from './scenario-schema';

/** The id of a scenario's own picture, in the campaign that it begins. */
export const SCENARIO_PICTURE = 'scenario';
const FULL_ARMY = 1200;

function listOf({ game }: Scenario, { list }: ScenarioRealm): Result<PlayerDetails['list']> {
  if (typeof list !== 'string') return ok(list ?? (game === 'DBA' ? PLAIN_DBA_LIST : null));
  const starter = STARTER_LISTS.find(({ id }) => id === starterId(list));
  return starter ? ok({ id: starter.id, text: starter.text }) : fail(`there is no starter list “${list}”`);
}

function rosterOf(
  { scale, settings }: Campaign,
  list: PlayerDetails['list'],
  { name, roster }: ScenarioArmy,
): Result<DbmArmy | undefined> {
  if (!roster || 'game' in roster) return ok(roster);
  const { apLimit, choices, rows } = roster;
  const army =
    list && newArmy(name, list, STARTER_LISTS, { scale, edition: 'classic', apLimit, choices, year: settings.year });
  return army?.game === 'DBM' ? ok({ ...army, name, rows }) : fail('its rows need a DBM list for the realm');
}

/** The events that set a scenario up, each with what to blame if it is refused. Each is made once the last is played. */
function* setUp(
  scenario: Scenario,
  history: CampaignHistory,
): Generator<[subject: string, event: CampaignEvent | Failure]> {
  const { realms, places, routes, land, picture, alliances = [], game } = scenario;
  const realmId = (name: string): string | undefined =>
    history.campaign.players.find(({ realm }) => nameKey(realm) === nameKey(name))?.id;
  const placeId = (name: string): string | undefined =>
    history.campaign.places.find((one) => nameKey(one.name) === nameKey(name))?.id;
  const unknown = (what: string, name: string): Failure => fail(`no ${what} is called “${name}”`);

  for (const realm of realms) {
    const {
      name,
      colour = spareColour(history.campaign),
      charisma = 0,
      sameChoices = false,
      crowns = 0,
      briefing,
      capital,
    } = realm;
    const list = listOf(scenario, realm);
    const details = { name: '', realm: name, colour, charisma, sameChoices, briefing };
    yield [name, list.ok ? { type: 'join', crowns, details: { ...details, list: list.value } } : list];
    if (capital && !places.some((place) => nameKey(place.name) === nameKey(capital)))
      yield [name, unknown('place', capital)];
    const rival = realms.find(
      (other) => other !== realm && capital && nameKey(other.capital ?? '') === nameKey(capital),
    );
    if (rival) yield [name, fail(`the capital of ${rival.name} is also ${capital}`)];
  }
  const seats = places.map((place) => ({
    ...place,
    capitalOf: realms.find(({ capital = '' }) => nameKey(capital) === nameKey(place.name))?.name,
  }));
  if (land || places.length > 0 || routes.length > 0) {
    const edit = mapEdit(history.campaign, { land, places: seats, routes });
    yield ['the map', edit.ok ? edit.value : edit];
  }
  if (picture)
    yield [
      'the picture',
      { type: 'setPicture', picture: { id: SCENARIO_PICTURE, width: picture.width, height: picture.height } },
    ];

  for (const [index, { name: realm, armies, offices = [] }] of realms.entries()) {
    const { id: owner, list } = history.campaign.players[index] as Campaign['players'][number];
    for (const army of armies) {
      const { name, points = game === 'DBA' ? FULL_ARMY : undefined } = army;
      const [subject, place, roster] = [
        `${name} (${realm})`,
        army.place ? placeId(army.place) : null,
        rosterOf(history.campaign, list, army),
      ];
      if (place === undefined) yield [subject, unknown('place', army.place ?? '')];
      else
        yield [
          subject,
          roster.ok ? { type: 'raise', owner, name, place, points, roster: roster.value, paid: false } : roster,
        ];
    }
    for (const office of offices)
      yield [
        realm,
        history.campaign.offices[office]
          ? fail(`another realm is ${office} already`)
          : { type: 'elect', office, winner: owner, votes: {} },
      ];
  }
  for (const { name, members } of alliances) {
    const stranger = members.find((member) => !realmId(member));
    yield [
      name,
      stranger ? unknown('realm', stranger) : { type: 'ally', name, members: members.map(realmId) as string[] },
    ];
  }
  for (const { name, overlord } of realms) {
    if (overlord === undefined) continue;
    const [player = '', lord] = [realmId(name), realmId(overlord)];
    yield [
      name,
      lord
        ? { type: 'setOverlord', player, overlord: lord, reason: 'so the campaign begins' }
        : unknown('realm', overlord),
    ];
  }
}

/** A new campaign at its first turn, or why the scenario cannot be played. */
export function beginScenario(scenario: Scenario, seed: string): Result<CampaignHistory> {
  const { name, game, scale = 'normal', preset, background } = scenario;
  const settings = { ...presetSettings(game, preset), ...scenario.settings };
  if (settings.year === 0) return fail('there is no year 0');
  if (settings.season >= settings.seasons.length) return fail('it starts in a season that its year does not have');
  const fault = figuresFault({ settings });
  if (fault) return fault;
  const history = new CampaignHistory({ name, game, scale, seed, turn: 1, settings, background });
  for (const [subject, event] of setUp(scenario, history)) {
    const played = 'type' in event ? history.attempt(event) : event;
    if (!played.ok) return fail(`${subject}: ${played.reason}`);
  }
  return ok(history);
}
