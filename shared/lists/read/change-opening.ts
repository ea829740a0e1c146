import { oneOf, textOf, type Token } from '../../troops/tokens/token';
import { findReference } from '../model/find-reference';
import type { ListLine } from '../model/list';
import { isClass, isDash } from './line-tokens';
import { isTo, namesLine } from './parse-change';
import { nameEnd } from './parse-troops';

export const isJoint = oneOf('to as into with by for on in');
/** Verbs that players use for a change, and that could as well begin a name. */
export const mayChange = oneOf(
  'move put place arm equip provide give make turn swap substitute remount dismount retrain train reorganise reorganize reform class treat field use',
);

export interface Opening {
  verb: string;
  length: number;
  extra: boolean;
  /** Whether it could be nothing but a change. */
  sure: boolean;
}

/** The verb that a line opens with: "Upgrade", "Extra to mount". */
export function openingOf(tokens: readonly Token[]): Opening | undefined {
  const extra = tokens[0]?.word === 'extra' && tokens[1]?.word === 'to';
  const at = extra ? 2 : 0;
  const [first, next] = [tokens[at], tokens[at + 1]];
  if (next?.kind === 'sign') return undefined;
  if (first?.word === 'mount') return { verb: 'mount', length: at + 1, extra, sure: true };
  if (first?.kind !== 'verb') return undefined;
  // In "Converts Irr Hd (O) 0-4" the word is all of the name.
  const isName = isClass(next) && !tokens.slice(at + 2).some((token) => isJoint(token) || isClass(token));
  return isName ? undefined : { verb: first.verb, length: at + 1, extra, sure: !first.near };
}

/** "Mount Carmel archers - Irr Ps (O)" are troops; "Arm levy with bows" may be a change, for all that it has no known verb. */
export function changeOpening(tokens: readonly Token[], earlier: readonly ListLine[]): Opening | undefined {
  const opening = openingOf(tokens);
  const name = tokens.slice(0, nameEnd(tokens));
  if (opening) {
    const likeTroops = opening.verb === 'mount' && !opening.extra && tokens.some(isDash) && tokens.some(isClass);
    return likeTroops && !name.some(isJoint) && !namesLine(name.slice(1), earlier) ? undefined : opening;
  }
  const verbal = mayChange(name[0]);
  const joint = name.findIndex((token, at) => at > 1 && (verbal ? isJoint(token) : isTo(token)));
  if (joint < 0 || name[joint + 1]?.kind === 'role') return undefined;
  const target = name.slice(1, joint);
  const changes = verbal ? findReference(textOf(target), earlier) : namesLine(target, earlier);
  return changes ? { verb: 'regrade', length: 1, extra: false, sure: false } : undefined;
}
