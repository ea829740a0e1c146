import { commandName } from '../../army/army';
import { reviewArmy } from '../../army/review';
import { countIn } from '../../army/roster';
import { groupBy } from '../../base/arrays';
import { listWords } from '../../base/words';
import { fieldArmy } from '../battles/fielding';
import { armiesOf, battleOf, byId, placeName, realmOf, theBattle } from '../campaign';
import type { Campaign, FieldArmy, Player } from '../campaign-schema';
import { marchesFrom, stagesOf } from '../map/marches';
import { strengthSeen } from '../map/sight';
import { makeGeneral } from '../realms/generals';
import { makeTitles } from '../realms/losses';
import { makeDetachment, makeRow } from '../realms/rosters';
import { armyLines } from '../rules/registry';
import { inForce } from '../rules/switches';
import { dateOf } from '../settings';
import type { ReportSection } from './reports';
import { armiesAsScouted } from './sightings';

export const privateSubtitle = ({ name, turn, settings }: Campaign, player: Player): string =>
  [name, `turn ${turn}, ${dateOf(settings)}`, player.name && `for ${player.name} only`].filter(Boolean).join(' · ');

/** An army's troops in words: one line in DBA, and a line a command in DBM. */
function makeTroopLines(campaign: Campaign, army: FieldArmy): string[] {
  const { roster, generals, fallen } = army;
  if (!roster) {
    const titles = fieldArmy(campaign, army).map(({ title }) => title);
    return [titles.length > 0 ? `Troops: ${makeTitles(titles)}` : 'Too weak to take the field'];
  }
  return [
    ...reviewArmy(roster).commands.map(({ index, rows }) => {
      const general = generals[index];
      const troops = rows.map((row) => `${countIn(row, index)} ${makeRow(row)}`).join(', ');
      return `${commandName(roster, index)}${general ? ` (${makeGeneral(general)})` : ''}: ${troops}`;
    }),
    ...(fallen.length > 0 && !inForce(campaign, 'elements')
      ? [`Not yet replaced: ${fallen.map((lost) => makeDetachment(roster, lost)).join(', ')}`]
      : []),
  ];
}

/** Where an army can go this turn, or what holds it. */
function marchLines(campaign: Campaign, { id, place, inside, marching }: FieldArmy): string[] {
  const battle = battleOf(campaign, id);
  if (battle)
    return [
      battle.sides.flat().includes(id)
        ? `Must first fight ${theBattle(battle)}`
        : `Waits for its contingent at ${theBattle(battle)}`,
    ];
  if (place === null) return [];
  if (inside) return ['Besieged: it must give battle to get out'];
  const ways = groupBy(marchesFrom(campaign, place), ([, way]) =>
    stagesOf(campaign, place, way).includes('sea') ? 'sail' : 'march',
  );
  const open = [...ways].map(
    ([verb, goals]) =>
      `Can ${verb} to ${listWords(
        goals.map(([to]) => placeName(campaign, to)),
        'or',
      )}`,
  );
  const goal = marching?.from === place && marching.way.at(-1);
  return goal ? [`On a long march to ${placeName(campaign, goal)}`, ...open] : open;
}

export const armiesSection = (campaign: Campaign, player: string): ReportSection => ({
  heading: 'Your armies',
  table: {
    head: ['Army', 'Place', 'Strength', 'Moves and troops'],
    figures: [2],
    rows: armiesOf(campaign, player).map((army) => [
      army.name,
      byId(campaign.places, army.place)?.name ?? '',
      strengthSeen(campaign, player, army),
      [
        ...[...marchLines(campaign, army), ...makeTroopLines(campaign, army)].map((line) => `${line}.`),
        ...armyLines(campaign, army),
      ].join('\n'),
    ]),
  },
});

export const scoutsSection = (campaign: Campaign, player: string): ReportSection => ({
  heading: 'Your scouts report',
  lines: armiesAsScouted(campaign, player)
    .filter(({ owner }) => owner !== player)
    .map(
      (army) =>
        `${army.inside ? 'Besieged in' : 'At'} ${placeName(campaign, army.place)}: an army of ${realmOf(campaign, army.owner)}, ${strengthSeen(campaign, player, army)}.`,
    ),
});
