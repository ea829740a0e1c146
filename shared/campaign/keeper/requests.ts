import { unique } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { bySide, SIDES, type Pair } from '../../battle/battle';
import type { TypedDice } from '../battles/aftermath-schema';
import { musterOf } from '../battles/fielding';
import { marksOfSent, type SentResult } from '../battles/sent-result';
import { armyTitle, byId, nameKey } from '../campaign';
import type { Campaign, FieldArmy, PlayerDetails } from '../campaign-schema';
import { missing } from '../draft';
import type { CampaignEvent, EventOf } from '../event-schema';

declare const unread: unique symbol;

/** An event that a screen may hand back, but cannot look into. */
interface SealedEvent {
  type: 'sealed';
  [unread]: true;
}

const sealedEvents = new WeakMap<object, CampaignEvent>();

export function sealEvent(event: CampaignEvent): StepRequest {
  const request = { type: 'sealed' } as SealedEvent;
  sealedEvents.set(request, event);
  return request;
}

/** A step that a screen asks for. All but the first are for a keeper, who does not know enough to write their events. */
export type StepRequest = { typed?: TypedDice } & (
  | CampaignEvent
  | SealedEvent
  | { type: 'enterSentResult'; battle: string; sent: SentResult }
  | ({ type: 'arrangeByName'; named: Pair<string[]> } & EventOf<'arrangeBattle'>)
  | { type: 'chooseElement'; army: string; index: number; pick: number }
  | { type: 'editRival'; id: string; details: PlayerDetails }
);

/** An army that is out of sight, by the whole name that its player gave. No other name is told in refusing. */
export function armyCalled(campaign: Campaign, text: string): Result<FieldArmy> {
  const [army, twin] = campaign.armies.filter((one) =>
    [one.name, armyTitle(campaign, one)].some((name) => nameKey(name) === nameKey(text)),
  );
  if (twin) return fail(`more than one army has that name. Add the realm, as in “${text} (REALM)”`);
  return army ? ok(army) : fail(`no army is called “${text}”. Ask its player for its whole name`);
}

/** Fills in from the whole campaign what a request leaves out. */
export function eventFor(campaign: Campaign, request: StepRequest): Result<CampaignEvent> {
  switch (request.type) {
    case 'sealed':
      return ok(sealedEvents.get(request) as CampaignEvent);
    case 'enterSentResult': {
      const battle = byId(campaign.battles, request.battle);
      if (!battle) return missing('battle');
      return ok({ type: 'settleBattle', battle: battle.id, marks: marksOfSent(campaign, battle, request.sent) });
    }
    case 'arrangeByName': {
      const { name, country, named } = request;
      const sides = bySide((side) => [...request.sides[side]]);
      for (const side of SIDES)
        for (const text of named[side]) {
          const army = armyCalled(campaign, text);
          if (!army.ok) return army;
          sides[side] = unique([...sides[side], army.value.id]);
        }
      return ok({ type: 'arrangeBattle', name, country, sides });
    }
    case 'chooseElement': {
      const army = byId(campaign.armies, request.army);
      if (!army) return missing('army');
      const picks = musterOf(campaign, army).all.map(({ index, pick }) =>
        index === request.index ? request.pick : pick,
      );
      return ok({ type: 'chooseElements', army: army.id, picks });
    }
    case 'editRival': {
      const player = byId(campaign.players, request.id);
      if (!player) return missing('player');
      const { briefing: _unseen, ...shown } = request.details;
      const details = { ...shown, list: player.list, sameChoices: player.sameChoices };
      return ok({ type: 'editPlayer', id: player.id, details });
    }
    default:
      return ok(request);
  }
}
