import { commandName } from '../../army/army';
import type { General } from '../../battle/battle';
import { fail, ok, type Result } from '../../base/result';
import { characteristics, traitFor } from '../../battle/variants/characteristics';
import { gradeFor, grades } from '../../battle/variants/grades';
import { isOn } from '../../army/house-rules';
import { armyTitle, byId, realmOf } from '../campaign';
import type { FieldArmy } from '../campaign-schema';
import { missing, type CampaignDraft } from '../draft';
import type { LoggedRoll } from '../history-schema';
import { generalRow, COMMANDS } from './rosters';
import type { EventOf } from '../event-schema';

export const makeGeneral = ({ name, grade, traits = [] }: General): string =>
  [name?.trim(), grade, ...traits].filter(Boolean).join(', ') || 'an ungraded general';

const PURPOSES = ['grade die 1', 'grade die 2', 'characteristic', 'which characteristic'] as const;

/** The player whose new general a die was rolled for, if it was rolled for one. */
export function realmOfGeneralRoll({ key }: LoggedRoll): string | undefined {
  const [purpose, owner] = key.split(/[/.]/);
  return PURPOSES.some((one) => one === purpose) ? owner : undefined;
}

/** V1 and V2. The dice are keyed by how many generals the realm has had, so raising armies in another order gains nothing. */
function rollGeneral(draft: CampaignDraft, { owner }: FieldArmy, title: string): General {
  const { houseRules } = draft.campaign.settings;
  const number = (byId(draft.campaign.players, owner)?.generalsRolled ?? 0) + 1;
  draft.changePlayer(owner, { generalsRolled: number });
  // Turn 0, so that waiting a turn to appoint him gains nothing either.
  const roll = (purpose: (typeof PURPOSES)[number]): number =>
    draft.roll(
      'd6',
      purpose,
      `${owner}.${number}`,
      `${armyTitle(draft.campaign, { name: title, owner })}: ${purpose}`,
      0,
    );
  const general: General = {};
  if (isOn(houseRules, grades.id)) general.grade = gradeFor(houseRules, roll('grade die 1') + roll('grade die 2'));
  if (isOn(houseRules, characteristics.id)) {
    const first = roll('characteristic');
    general.traits = first > 2 ? [] : traitFor(first, roll('which characteristic'));
  }
  return general;
}

/** Rolls for each general's element that has nobody in it, and forgets a general whose element is gone. */
export function appointGenerals(draft: CampaignDraft, id: string): void {
  const army = byId(draft.campaign.armies, id);
  const roster = army?.roster;
  if (!army || !roster) return;
  const generals = COMMANDS.map((command) => {
    const row = generalRow(roster, command);
    const serving = army.generals[command];
    if (!row || serving) return row && serving ? serving : null;
    const title = roster.scale === 'condensed' ? army.name : `${commandName(roster, command)} of ${army.name}`;
    const general = rollGeneral(draft, army, title);
    draft.tell(`There is a new general for ${title}: ${makeGeneral(general)}.`, [army.owner]);
    return general;
  });
  draft.changeArmy(id, { generals });
}

/** Names a general, or assigns what would have been rolled. */
export function setGeneral(draft: CampaignDraft, event: EventOf<'setGeneral'>): Result<string> {
  const { campaign } = draft;
  const { command, general } = event;
  const army = byId(campaign.armies, event.army);
  if (!army) return missing('army');
  const before = army.generals[command];
  if (!before) return fail('that command has no general');
  draft.changeArmy(army.id, { generals: army.generals.with(command, general) });
  if (makeGeneral({ ...before, name: '' }) !== makeGeneral({ ...general, name: '' }))
    draft.disclose(`assigns a general’s qualities in ${realmOf(campaign, army.owner)}.`);
  return ok(`Change to a general of ${army.name}`);
}
