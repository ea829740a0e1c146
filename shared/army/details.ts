import { filledIn } from '../base/records';
import { choicesOf, isChosen } from '../lists/model/choices';
import { homelandOf } from '../lists/model/header';
import { parseList } from '../lists/read/parse-list';
import type { Army, ArmyDetails } from './army';
import { only } from '../base/arrays';

export interface FullDetails extends ArmyDetails {
  listName?: string;
  terrain?: string[];
}

/** What the army's list says of it. */
export function listDetails(army: Army): FullDetails {
  const list = army.list && parseList(army.list.text);
  if (!list) return {};
  const book = [list.book && `Book ${list.book}`, list.number && `${list.book ? 'list' : 'List'} ${list.number}`]
    .filter(Boolean)
    .join(', ');
  const title = { listName: list.name, book: book || undefined };
  if (list.game === 'DBA')
    return {
      ...title,
      aggression: list.aggression,
      home: only(list.terrain),
      terrain: list.terrain.length > 0 ? list.terrain : undefined,
    };
  if (army.game !== 'DBM') return title;
  const { region, leader, subList } = choicesOf(list);
  const chosen = (names: string[]): string | undefined => names.find((name) => isChosen(army.choices, name));
  return {
    ...title,
    ...homelandOf(list.header, army),
    region: [chosen(subList), chosen(region)].filter(Boolean).join(', ') || undefined,
    leader: chosen(leader),
  };
}

/** What the player has entered, and the list's word for the rest. */
export function detailsOf(army: Army): FullDetails {
  const details: FullDetails = { ...listDetails(army), ...filledIn(army.details) };
  // DBA has a home terrain, and no climate.
  return army.game === 'DBA'
    ? { ...details, climate: undefined, terrain: details.home ? [details.home] : details.terrain }
    : details;
}
