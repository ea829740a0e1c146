import { groupBy, unique } from '../base/arrays';
import { capitalise, listWords, plural } from '../base/words';
import type { HomeTerrain } from '../lists/model/dba-list';
import { enemyOf } from './battle';
import { invasion } from './deployment';
import { numberOf, valueOf, type Ruleset } from './rulesets/ruleset';
import type { BattleState } from './state';

/** The defender's home terrain, unless the players have named another. */
export function homelandOf(state: BattleState): HomeTerrain | undefined {
  const { invader } = invasion(state);
  return state.field.homeland ?? (invader === undefined ? undefined : state.sides[enemyOf(invader)].forces[0]?.terrain);
}

/** "river, wood or dunes": a list of features, some of them alternatives. */
const choicesIn = (ruleset: Ruleset, key: string): string[][] =>
  String(valueOf(ruleset, key) ?? '')
    .split(/[,;]/)
    .map((choice) =>
      choice
        .split(/\bor\b/i)
        .map((feature) => feature.trim().toLowerCase().replace(/^bua$/, 'BUA'))
        .filter(Boolean),
    );

export const featuresOf = (ruleset: Ruleset, homeland: HomeTerrain): Record<'compulsory' | 'optional', string[]> => ({
  compulsory: unique(choicesIn(ruleset, `terrain.${homeland}.compulsory`).flat()),
  optional: unique(choicesIn(ruleset, `terrain.${homeland}.optional`).flat()),
});

function limitFaults(ruleset: Ruleset, laid: string[]): string[] {
  const single = choicesIn(ruleset, 'terrain.single').flat();
  return [...groupBy(laid, String)].flatMap(([feature, { length }]) => {
    const most = single.includes(feature)
      ? 1
      : numberOf(ruleset, feature === 'road' ? 'terrain.roads' : 'terrain.alike');
    return most !== undefined && length > most
      ? `${capitalise(feature)}: ${length} pieces, and the most is ${most}.`
      : [];
  });
}

/** What is wrong if the pieces are taken to be these compulsory ones and these optional ones. */
function splitFaults(ruleset: Ruleset, homeland: HomeTerrain, compulsory: string[], optional: string[]): string[] {
  const allowed = featuresOf(ruleset, homeland);
  const count = (key: string): number => numberOf(ruleset, `terrain.${key}`) ?? 0;
  const [least, most] = [count('optional.least'), count('optional.most')];
  const ploughed = compulsory.length > 0 && compulsory.every((feature) => feature === 'plough');
  const clashes = choicesIn(ruleset, `terrain.${homeland}.optional`)
    .map((choice) => choice.filter((feature) => optional.includes(feature)))
    .filter(({ length }) => length > 1);
  return [
    compulsory.length < count('compulsory.least') &&
      `${homeland} terrain must have a piece of ${listWords(allowed.compulsory, 'or')}.`,
    ploughed &&
      compulsory.length < count('plough') &&
      `With no BUA there must be ${plural(count('plough'), 'piece')} of plough.`,
    ...unique(optional.filter((feature) => !allowed.optional.includes(feature))).map((feature) =>
      allowed.compulsory.includes(feature)
        ? `There may be only ${plural(count('compulsory.most'), 'piece')} of ${listWords(allowed.compulsory, 'or')}.`
        : `${homeland} terrain has no ${feature}.`,
    ),
    ...clashes.map((choice) => `Choose ${listWords(choice, 'or')}, not both.`),
    optional.length < least && `Add ${plural(least - optional.length, 'more optional piece')}.`,
    optional.length > most && `There are ${optional.length} optional pieces, and the most is ${most}.`,
  ].filter((fault) => fault !== false);
}

/** Why the defender may not lay these features. A piece that could be compulsory or optional is taken as whichever suits. */
export function terrainFaults(ruleset: Ruleset, homeland: HomeTerrain, laid: string[]): string[] {
  const { compulsory } = featuresOf(ruleset, homeland);
  const most = numberOf(ruleset, 'terrain.compulsory.most') ?? 0;
  const readings = (chosen: string[], rest: string[], from: number): string[][] => [
    ...compulsory.flatMap((feature, at) =>
      at >= from && chosen.length < most && rest.includes(feature)
        ? readings([...chosen, feature], rest.toSpliced(rest.indexOf(feature), 1), at)
        : [],
    ),
    // A piece that can stand as the compulsory one always does.
    ...(chosen.length > 0 || !rest.some((feature) => compulsory.includes(feature))
      ? [splitFaults(ruleset, homeland, chosen, rest)]
      : []),
  ];
  const [best = []] = readings([], laid, 0).sort((a, b) => a.length - b.length);
  return unique([...best, ...limitFaults(ruleset, laid)]);
}
