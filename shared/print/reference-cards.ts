import { generalOf, GAME_NAMES, isBaggage, SIDES } from '../battle/battle';
import { makeGrading } from '../battle/combat';
import { makeDistance, makeScale, type Measure } from '../battle/field';
import { makeGeneral } from '../battle/generals';
import {
  bookOf,
  DBA_ARTILLERY_IN_CONTACT,
  entryOf,
  FIGHTING_TYPES,
  typeCode,
  type RuleBook,
} from '../battle/rule-book';
import { standings } from '../battle/standing';
import { allCommands, allElements, commandLabel, type BattleState } from '../battle/state';
import { groupBy } from '../collections';
import { makeHalves } from '../troops/halves';
import { makeClass } from '../troops/troop';
import { hasTrait, traitsOf, traitText } from '../variants/characteristics';
import { dbaEdition } from '../variants/dba-basics';
import { variantsInForce } from '../variants/registry';
import { makeReach, standardsOn } from '../variants/standards';
import { signed, type CardView, type Lines, type RulesInPlay } from '../variants/variant';

export interface Card {
  title: string;
  /** Under the title, in small print. */
  note: string;
  lines: string[];
}

export interface CardSource extends RulesInPlay {
  measure: Measure;
  ruleBook: RuleBook;
  /** With a battle, the cards are only for its troops. */
  state?: BattleState;
}

/** A card that shows a distance names the scale (C1). */
function cardOf(
  { measure }: CardSource,
  title: string,
  note: Lines,
  write: (distance: CardView['distance']) => Lines,
): Card[] {
  const lines = write((paces) => makeDistance(measure, paces)).filter((line): line is string => Boolean(line));
  const measured = lines.some((line) => /\dp \(/.test(line));
  return lines.length > 0
    ? [{ title, note: [...note, measured && makeScale(measure)].filter(Boolean).join(' · '), lines }]
    : [];
}

function troopsTest({ state }: CardSource): CardView['onTable'] {
  // A stand-in might have anything.
  if (!state || allCommands(state).some(({ unlisted }) => unlisted > 0)) {
    const anything = FIGHTING_TYPES.DBM.flatMap((type) =>
      (['S', 'O', 'I', 'F', 'X'] as const).map((grade) => ({ troop: { type, grade, drill: 'Reg' as const } })),
    );
    return (test) => anything.some(test);
  }
  const present = allElements(state).map((element) => ({ troop: element.troop, element }));
  return (test) => present.some(test);
}

function bookCards(source: CardSource, onTable: CardView['onTable']): Card[] {
  const { game, rules, ruleBook } = source;
  const book = bookOf(game);
  const edition = dbaEdition(rules);
  const entries = FIGHTING_TYPES[book]
    .filter((type) => onTable(({ troop }) => troop.type === type))
    .map((type) => ({ type, code: typeCode(book, type), ...entryOf(ruleBook, book, edition, type) }));
  const known = entries.filter(({ foot, mounted }) => (foot ?? mounted) !== undefined);
  const unknown = entries.filter((entry) => !known.includes(entry)).map(({ code }) => code);
  const own = 'From my rule book';
  const alike = (texts: [code: string, text: string | undefined][]): string[] =>
    [
      ...groupBy(
        texts.filter(([, text]) => text),
        ([, text]) => text,
      ),
    ].map(([text, group]) => `${group.map(([code]) => code).join(', ')}: ${text}`);
  return [
    ...cardOf(
      source,
      'Combat factors',
      [book === 'DBA' ? `DBA ${edition}` : 'DBA 2.2’s unless you entered your own', 'against foot / mounted'],
      () => [
        'Add a d6. The lower total is beaten, or doubled if it is half the other or less.',
        ...alike(
          known.map(({ type, code, foot, mounted }) => [
            code,
            `${foot ?? '?'} / ${mounted ?? '?'}${book === 'DBA' && type === 'Art' ? ` shooting, ${DBA_ARTILLERY_IN_CONTACT} in contact` : ''}`,
          ]),
        ),
        unknown.length > 0 && `${unknown.join(', ')}: see the rule book`,
      ],
    ),
    ...cardOf(source, 'Other factors', [own], () => [
      ...ruleBook[book].factors.map(({ name, value }) => name.trim() && `${signed(value)} ${name}`),
      ...(book === 'DBM' ? ruleBook.grading : []).map(
        (row) => onTable(({ troop }) => troop.grade === row.grade) && `After comparing totals: ${makeGrading(row)}`,
      ),
    ]),
    ...cardOf(source, 'Moves in good going', [book === 'DBM' ? own : `DBA ${edition}`], (distance) =>
      alike(entries.map(({ code, move }) => [code, move === undefined ? undefined : distance(move)])),
    ),
    ...cardOf(source, 'If beaten', [own], () => alike(entries.map(({ code, beaten }) => [code, beaten]))),
    ...cardOf(source, 'If doubled', [own], () => alike(entries.map(({ code, doubled }) => [code, doubled]))),
  ];
}

/** For only the rules in force and the troops on the table. */
export function referenceCards(source: CardSource): Card[] {
  const { game, rules, state } = source;
  const onTable = troopsTest(source);
  return [
    ...bookCards(source, onTable),
    ...variantsInForce(source).flatMap(({ title, rule, credit, card }) =>
      cardOf(source, title, [rule, credit], (distance) => card?.({ game, rules, state, onTable, distance }) ?? []),
    ),
  ];
}

/** One for each command. They lie on the table, so they hold no secret orders. */
export function commandCards(source: CardSource): Card[] {
  if (!source.state) return [];
  const state = { ...source.state, field: { ...source.state.field, ...source.measure } };
  return SIDES.flatMap((side) => {
    const standing = standings(state)[side];
    return standing.commands.flatMap(({ command, equivalents, breakPoint }) =>
      cardOf(
        source,
        commandLabel(state, command),
        [makeGeneral(state, command) || GAME_NAMES[state.game]],
        (distance) => [
          state.game === 'DBM'
            ? `${makeHalves(equivalents)} EE. Demoralised at ${makeHalves(breakPoint)} lost.`
            : `${makeHalves(equivalents)} ${state.game === 'DBA' ? 'elements' : 'EE'}. The side is beaten at ${makeHalves(standing.breakPoint)} lost, if more than the enemy.`,
          command.unlisted === 0 && `General: ${generalOf(command)?.code ?? 'none'}`,
          command.unlisted === 0 &&
            [
              ...groupBy(
                command.elements.filter((element) => !isBaggage(element)),
                ({ troop, code }) => (troop.drill ? makeClass(troop) : code),
              ),
            ]
              .map(([name, group]) => `${group.length} ${state.game === 'DBA' ? '× ' : ''}${name}`)
              .join(', '),
          ...(traitsOf(state, command) ?? []).map(
            (trait) => hasTrait(state, command, trait) && `${trait}: ${traitText(distance)[trait]}`,
          ),
          ...standardsOn(state, side).map(
            ({ name, kind, bearer }) =>
              command.elements.some(({ id }) => id === bearer) && `${name}: reach ${makeReach(state, kind)}`,
          ),
        ],
      ),
    );
  });
}
