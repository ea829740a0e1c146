import { dicedIn } from '../battles/quick-result';
import { knowsBattle } from '../battles/sealed';
import { byId } from '../campaign';
import type { Campaign } from '../campaign-schema';
import type { CampaignEvent } from '../event-schema';
import type { Played } from '../events';
import type { Step, TurnLog } from '../history-schema';
import { knowsRealm, type Viewer } from '../map/sight';
import type { Order } from '../orders/order-schema';
import { realmOfGeneralRoll } from '../realms/generals';
import { accountsOf, type Accounts } from '../treasury/ledger';
import { campaignView, type CampaignView } from './keeper-view';

/** A step as its viewer may know it. The event and the changes are left out, as they can hold anything. */
export interface SeenStep extends Pick<Step, 'label' | 'entries' | 'news' | 'rolls'> {
  type: CampaignEvent['type'];
  /** Another realm took it, and its label does not say what it was. */
  secret: boolean;
  orders: Order[];
  /** The gazette's line for each battle that it settled. */
  battles: string[];
}

export interface SeenLog extends Omit<TurnLog, 'steps'> {
  steps: SeenStep[];
}

/** A label can name an army, or the parties to a payment. */
function isSecret({ event }: Step, viewer: string, accounts: Accounts, ownEntries: number): boolean {
  if (event.type === 'raise') return event.owner !== viewer;
  if ('army' in event) return accounts.get(event.army)?.holder !== viewer;
  if (event.type === 'announce') return event.to?.includes(viewer) === false;
  return (event.type === 'pay' || event.type === 'correct' || event.type === 'reverse') && ownEntries === 0;
}

/** `accounts` are those of the campaign at any time since the step. */
export function seenStep(step: Step, viewer: Viewer, accounts: Accounts): SeenStep {
  const { event, label, entries, news, rolls } = step;
  const dispatches = event.type === 'giveOrders' ? event.dispatches : [];
  const common = {
    type: event.type,
    orders: dispatches.flatMap(({ player, orders }) => (knowsRealm(viewer, player) ? orders : [])),
    battles: event.type === 'settleBattle' ? news.slice(0, 1).map(({ text }) => text) : dicedIn(step),
  };
  if (viewer === null) return { ...common, secret: false, label, entries, news, rolls };
  const isOwn = (account: string): boolean => accounts.get(account)?.holder === viewer;
  const own = entries.filter(({ from, to }) => isOwn(from) || isOwn(to));
  const secret = isSecret(step, viewer, accounts, own.length);
  return {
    ...common,
    secret,
    label: secret ? 'A step of another realm' : label,
    entries: own,
    // Who else was told is a secret too: a list of those whose orders were late, say.
    news: news.flatMap(({ text, to }) => (!to ? { text } : to.includes(viewer) ? { text, to: [viewer] } : [])),
    rolls: [],
  };
}

export const seenLog = ({ turn, date, steps }: TurnLog, viewer: Viewer, accounts: Accounts): SeenLog => ({
  turn,
  date,
  steps: steps.map((step) => seenStep(step, viewer, accounts)),
});

/** What a step would do, before it is taken. */
export interface Preview extends Pick<Step, 'entries' | 'news' | 'rolls'> {
  after: CampaignView;
}

/** To see one of these beforehand would tell a keeper the others' orders or armies, or how the dice will fall. */
function isUnforeseeable(campaign: Campaign, keeper: string, event: CampaignEvent): boolean {
  if (event.type !== 'settleBattle') return ['endTurn', 'diceBattle', 'arrangeBattle'].includes(event.type);
  const battle = byId(campaign.battles, event.battle);
  return !battle || !knowsBattle(campaign, keeper, battle);
}

export function previewOf(before: Campaign, viewer: Viewer, { campaign, step }: Played): Preview {
  if (viewer !== null && isUnforeseeable(before, viewer, step.event))
    return { entries: [], news: [], rolls: [], after: campaignView(before, viewer) };
  const { entries, news, secret } = seenStep(step, viewer, accountsOf(campaign));
  // The dice of a battle are rolled in front of both sides, but not those for the successor of an enemy's general.
  const rolls = step.rolls.filter((roll) => {
    const realm = realmOfGeneralRoll(roll);
    return !secret && (realm === undefined || knowsRealm(viewer, realm));
  });
  return { entries, news, rolls, after: campaignView(campaign, viewer) };
}

/** With no umpire, undoing one of these would leave the keeper knowing what the others do not. */
export const isRevealing = (type: CampaignEvent['type']): boolean =>
  ['endTurn', 'keepFile', 'arrangeBattle', 'openBattle', 'settleBattle', 'diceBattle'].includes(type);
