import { fail, ok, type Result } from '../../base/result';
import type { Campaign, Player } from '../campaign-schema';
import { realmFinder } from './wording';

const HEADING =
  /^(?:subject:\s*)?(?:(?:re|fwd?|aw|wg|sv|tr|rv|odp|antw) ?:\s*)*((?:my )?orders?\b:?\s*(?:from|for|of)?\s*)?(.+?)(?: orders)?[\s,:;–—-]+(?:for\s+)?turn\s*(\d{1,5})\b[\s:]*(?:\(.*\))?$/i;

export const orderHeading = ({ turn }: Campaign, realm: string): string => `Orders from ${realm}, turn ${turn}`;

/** The line that says whose orders follow, and for which turn. */
export interface Heading {
  /** As it was written, where it names no realm. */
  from: string;
  sender: Result<{ player: Player; turn: number }>;
}

export const headingFor = (player: Player, turn: number): Heading => ({
  from: player.realm,
  sender: ok({ player, turn }),
});

export function headingOf(campaign: Campaign, text: string): Heading | undefined {
  const [, announced, from = '', turn] = HEADING.exec(text) ?? [];
  if (turn !== undefined) {
    const player = realmFinder(campaign)(from);
    if (player.ok) return headingFor(player.value, Number(turn));
    if (announced) return { from, sender: player };
  }
  return /^orders? (?:from|of)\b/i.test(text)
    ? { from: text, sender: fail('it does not say which turn it is for') }
    : undefined;
}

export const isSameHeading = ({ sender: one }: Heading, { sender: other }: Heading): boolean =>
  one.ok && other.ok && one.value.player === other.value.player && one.value.turn === other.value.turn;
