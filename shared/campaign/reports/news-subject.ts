import { listWords } from '../../base/words';
import { byId, realmOf } from '../campaign';
import type { Campaign } from '../campaign-schema';
import type { NewsKind } from '../constants';
import type { Topic } from '../history-schema';

/** What a piece of news is about, with the names for its headline. */
export interface Subject {
  kind: NewsKind;
  gainers: readonly string[];
  losers: readonly string[];
  place?: string;
  /** The battle's id, while it is still to be fought. */
  pending?: string;
  names: Partial<Record<'gainer' | 'loser' | 'place' | 'battle', string>>;
}

export function subjectOf(campaign: Campaign, { kind, gainers = [], losers = [], place, battle }: Topic): Subject {
  const named = (realms: string[]): string => listWords(realms.map((id) => realmOf(campaign, id)));
  const placeName = byId(campaign.places, place)?.name;
  return {
    // A place that has been taken off the map has no name to go in a headline.
    kind: place && !placeName ? 'plain' : kind,
    gainers,
    losers,
    place,
    pending: byId(campaign.battles, battle?.id)?.id,
    names: { gainer: named(gainers), loser: named(losers), place: placeName, battle: battle?.name },
  };
}
