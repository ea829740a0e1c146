import { unique } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { capitalise, listWords, plural } from '../../base/words';
import { activePlayer, byId, overlordOf, realmOf } from '../campaign';
import { makeDecrees } from '../decrees';
import { missing, nameFault, rangeFault, type CampaignDraft } from '../draft';
import { changedSettings, settingNames } from '../settings';
import { SETTING_RANGES, type NumberSetting } from '../constants';
import type { EventOf } from '../event-schema';
import { figuresFault, rulesInForce } from '../rules/registry';
import { inForce, uses } from '../rules/switches';
import { callOffAmongFriends } from './alliances';

/** Makes or changes an alliance. With no members it ends one. */
export function ally(draft: CampaignDraft, event: EventOf<'ally'>): Result<string> {
  const { campaign } = draft;
  const { name } = event;
  const members = unique(event.members);
  const others = campaign.alliances.filter(({ id }) => id !== event.id);
  if (event.id !== undefined && !byId(campaign.alliances, event.id)) return missing('alliance');
  if (event.id !== undefined && members.length === 0) {
    campaign.alliances = others;
    draft.tell(`${name} came to an end.`);
    return ok(`End of ${name}`);
  }
  const fault = nameFault('alliance', name, others);
  if (fault) return fault;
  if (members.length < 2) return fail('an alliance needs two realms or more');
  if (members.some((member) => !activePlayer(campaign, member))) return missing('player');
  const bound = members.find((member) => others.some((other) => other.members.includes(member)));
  if (bound) return fail(`the realm of ${realmOf(campaign, bound)} is already in another alliance`);
  const subject = members.find((member) => overlordOf(campaign, member));
  if (subject)
    return fail(`the realm of ${realmOf(campaign, subject)} is a tributary, and has only its overlord’s allies`);
  campaign.alliances = [...others, { id: event.id ?? draft.newId('l'), name, members }];
  draft.tell(`${name} united ${listWords(members.map((member) => realmOf(campaign, member)))}.`);
  callOffAmongFriends(draft);
  return ok(`Alliance: ${name}`);
}

/** The candidates, most votes first. */
const tally = (votes: EventOf<'elect'>['votes']): [player: string, votes: number][] =>
  unique(Object.values(votes))
    .map((player): [string, number] => [player, Object.values(votes).filter((vote) => vote === player).length])
    .sort((a, b) => b[1] - a[1]);

/** Undefined where nobody voted, or the lead is tied. */
export function mostVoted(votes: EventOf<'elect'>['votes']): string | undefined {
  const [first, second] = tally(votes);
  return first?.[1] === second?.[1] ? undefined : first?.[0];
}

export function elect(draft: CampaignDraft, { office, winner, votes }: EventOf<'elect'>): Result<string> {
  const { campaign } = draft;
  if ([...Object.entries(votes).flat(), ...(winner ? [winner] : [])].some((id) => !activePlayer(campaign, id)))
    return missing('player');
  if (!uses(campaign, 'offices')) return fail('this campaign has no pope or emperor');
  campaign.offices = { ...campaign.offices, [office]: winner };
  const count = tally(votes).map(([player, many]) => `${realmOf(campaign, player)} ${plural(many, 'vote')}`);
  const result = winner
    ? `The office of ${office} went to ${realmOf(campaign, winner)}`
    : `The office of ${office} is vacant`;
  draft.tell(`${result}${count.length > 0 ? ` (${count.join(', ')})` : ''}.`);
  return ok(`Election of the ${office}`);
}

export function decree(draft: CampaignDraft, { settings, author }: EventOf<'decree'>): Result<string> {
  const { campaign } = draft;
  const holder = author === 'umpire' ? undefined : campaign.offices[author];
  if (holder === null) return fail(`no ${author} has been elected`);
  const names = settingNames(campaign.game);
  for (const [key, [min, max]] of Object.entries(SETTING_RANGES)) {
    const fault = rangeFault(`“${names[key as NumberSetting]}”`, settings[key as NumberSetting], min, max);
    if (fault) return fault;
  }
  if (settings.seasons[settings.season] === undefined) return fail('this turn’s season is not one of the year’s');
  const outOfRange = figuresFault({ settings });
  if (outOfRange) return outOfRange;
  const changes = changedSettings(campaign.settings, settings);
  if (changes.length === 0) return fail('no setting is changed');
  const title = author === 'umpire' && campaign.keeper ? 'keeper' : author;
  const by = `The ${title}${holder ? `, ${realmOf(campaign, holder)},` : ''}`;
  if (campaign.battles.length > 0 && inForce(campaign, 'elements') !== inForce({ settings }, 'elements'))
    return fail('settle the battles first, as that changes which elements are fielded');
  for (const clause of changes.flatMap((key) => makeDecrees(campaign.game, campaign.settings, settings, key)))
    draft.tell(`${by} decrees that ${clause}.`);
  for (const rule of rulesInForce(campaign)) if (!inForce({ settings }, rule.id)) rule.lapse?.(draft);
  if (changes.some((key) => key === 'measure' || key === 'target' || key === 'lastTurn')) campaign.victor = null;
  campaign.settings = settings;
  return ok(`${capitalise(title)}’s change of settings`);
}

export function rename({ campaign }: CampaignDraft, { name }: EventOf<'rename'>): Result<string> {
  campaign.name = name;
  return nameFault('campaign', name, []) ?? ok('Renaming the campaign');
}

export function keepFile(draft: CampaignDraft, { keeper }: EventOf<'keepFile'>): Result<string> {
  const { campaign } = draft;
  if (keeper !== null && !activePlayer(campaign, keeper)) return missing('player');
  if (keeper === campaign.keeper) return fail('nothing is changed');
  campaign.keeper = keeper;
  draft.tell(
    keeper
      ? `The file is now kept by ${realmOf(campaign, keeper)}, and shows only what that realm may know.`
      : 'The file is opened to the umpire’s view, which shows every realm’s secrets.',
  );
  return ok(keeper ? `Handing the file to ${realmOf(campaign, keeper)}` : 'Opening the umpire’s view');
}

export function announce(draft: CampaignDraft, { text, to }: EventOf<'announce'>): Result<string> {
  if (!text.trim()) return fail('there is nothing to announce');
  if (to?.some((id) => !activePlayer(draft.campaign, id))) return missing('player');
  draft.tell(text.trim(), to);
  return ok(to ? 'Private note' : 'Announcement');
}
