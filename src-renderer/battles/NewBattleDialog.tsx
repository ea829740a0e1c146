import { Plus, X } from 'lucide-react';
import { useEffect, useState, useTransition, type ReactElement } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { ArmySummary } from '@shared/army/summary';
import {
  BATTLE_GAMES,
  bySide,
  GAME_NAMES,
  newBattle,
  SIDES,
  withSide,
  type BattleGame,
  type Force,
  type Pair,
  type SideId,
} from '@shared/battle/battle';
import { forceOf, gameOfSummary, sidesOf, standInForce, type StandIn } from '@shared/battle/forces';
import { NO_HOUSE_RULES, rulesOfArmies, type HouseRules, type HouseRuleSet } from '@shared/army/house-rules';
import { clashesOf, makeRules } from '@shared/battle/variants/registry';
import { RulesEditor } from '../house-rules/RulesEditor';
import { RulesPicker, useRuleSets } from '../house-rules/RulesPicker';
import { armies } from '../storage/armies';
import { battles } from '../storage/battles';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/fields';
import { ArmyPicker, STAND_IN, useArmies } from './ArmyPicker';
import { newStandIn, StandInFields } from './StandInFields';
import { CURRENT_DBA } from '@shared/army/dba-edition';
import { dbaEdition, namesEdition, withDbaGame } from '@shared/battle/dba-rules';
import { withOwnFigures } from '@shared/battle/rulesets/in-force';
import type { RuleBook } from '@shared/battle/rule-book';
import { useRuleBook } from '../storage/rule-book';
import { DbaGameFields, type DbaGame } from '../ui/DbaGameFields';

interface Draft {
  game: BattleGame;
  big: boolean;
  sides: Pair<{ armies: string[]; standIn: StandIn }>;
}

const armiesFor = ({ game, big }: Pick<Draft, 'game' | 'big'>, all: ArmySummary[]): ArmySummary[] =>
  all.filter((army) => gameOfSummary(army) === game && (army.dba?.big ?? false) === big);

function newDraft(game: BattleGame, big: boolean, all: ArmySummary[]): Draft {
  const own = armiesFor({ game, big }, all);
  return {
    game,
    big,
    sides: bySide((side) => ({ armies: [own[side]?.id ?? STAND_IN], standIn: newStandIn(game, big) })),
  };
}

/** A DBA battle is of the edition that has been chosen, or else that of its first army. */
function rulesFor({ game, big, sides }: Draft, rules: HouseRules, all: ArmySummary[]): HouseRules {
  if (game !== 'DBA') return rules;
  const [ofArmy] = sides.flatMap((side) => all.find(({ id }) => id === side.armies[0])?.dba?.edition ?? []);
  return withDbaGame(rules, namesEdition(rules) ? dbaEdition(rules) : (ofArmy ?? CURRENT_DBA), big);
}

async function carriedRules({ sides }: Draft, sets: HouseRuleSet[]): Promise<HouseRules> {
  const chosen = await Promise.all(sides.flatMap((side) => side.armies).map((id) => armies.read(id)));
  return rulesOfArmies(
    chosen.filter((army) => army !== undefined),
    sets,
  );
}

async function create({ game, big, sides }: Draft, rules: HouseRules, ruleBook: RuleBook | undefined): Promise<void> {
  const forcesOf = (side: SideId): Promise<Force[]> =>
    Promise.all(
      sides[side].armies.map(async (armyId, place) => {
        const id = `${side}.${place}`;
        const army = await armies.read(armyId);
        const { standIn } = sides[side];
        return army
          ? forceOf(army, { id })
          : standInForce(id, game, { ...standIn, name: standIn.name.trim() || 'Stand-in' });
      }),
    );
  const forces = await Promise.all([forcesOf(0), forcesOf(1)]);
  const setup = {
    game,
    rules,
    seed: crypto.randomUUID(),
    sides: sidesOf(forces),
    ...(big && { field: { table: 'wide' as const } }),
  };
  const battle = newBattle(crypto.randomUUID(), withOwnFigures(setup, ruleBook));
  battles.add(battle);
  navigate(`/battles/${battle.id}`);
}

interface Props {
  all: ArmySummary[];
  sets: HouseRuleSet[];
  onClose: () => void;
}

function NewBattleForm({ all, sets, onClose }: Props): ReactElement {
  const [draft, setDraft] = useState(() =>
    newDraft(all[0] ? gameOfSummary(all[0]) : 'DBM', all[0]?.dba?.big ?? false, all),
  );
  const [chosenRules, setRules] = useState<HouseRules>();
  const [carried, setCarried] = useState(NO_HOUSE_RULES);
  // The armies are read first, and a second press meanwhile must not make a second battle.
  const [creating, startCreating] = useTransition();
  const [firstSets] = useState(sets);
  useEffect(() => void carriedRules(draft, firstSets).then(setCarried), [draft, firstSets]);
  const ruleBook = useRuleBook();
  const { game, big, sides } = draft;
  const rules = rulesFor(draft, chosenRules ?? carried, all);
  const edition = dbaEdition(rules);
  const choices = armiesFor(draft, all);
  const chooseDba = (to: DbaGame): void => {
    if (to.edition !== edition) setRules(withDbaGame(rules, to.edition));
    if (to.big !== big) setDraft(newDraft(game, to.big, all));
  };
  const mismatched = choices.filter(
    ({ id, dba }) => dba && dba.edition !== edition && sides.some((side) => side.armies.includes(id)),
  );
  const unsized = sides.some(
    (side) => side.armies.includes(STAND_IN) && side.standIn.commands.some(({ equivalents }) => !equivalents),
  );
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        kind="primary"
        type="submit"
        disabledBecause={unsized && 'Enter the strength of each of the stand-in’s commands'}
        data-autofocus
      >
        Set up the battle
      </Button>
    </>
  );
  return (
    <Dialog
      title="New battle"
      size="medium"
      onClose={onClose}
      onSubmit={() => unsized || creating || startCreating(() => create(draft, rules, ruleBook))}
      actions={actions}
    >
      <Segmented
        bare
        label="Game"
        value={game}
        options={BATTLE_GAMES.map((name) => [name, GAME_NAMES[name]])}
        onChange={(to) => setDraft(newDraft(to, false, all))}
      />
      {game === 'DBA' && (
        <div className="fields">
          <DbaGameFields edition={edition} big={big} onChange={chooseDba} />
        </div>
      )}
      {choices.length === 0 && (
        <p className="banner">
          <span>
            You have no {big ? 'Big Battle' : GAME_NAMES[game]} armies yet. <Link href="/armies">Build one</Link>, or
            play with stand-ins.
          </span>
        </p>
      )}
      <div className="two-sides">
        {SIDES.map((side) => {
          const { armies: ids, standIn } = sides[side];
          const change = (changes: Partial<Draft['sides'][0]>): void =>
            setDraft({ ...draft, sides: withSide(sides, side, { ...sides[side], ...changes }) });
          const name = side === 0 ? 'First side' : 'Second side';
          return (
            <div key={side} className="stack" role="group" aria-label={name}>
              {ids.map((id, place) => (
                <ArmyPicker
                  key={place}
                  label={place === 0 ? `${name}’s ${ids.length > 1 ? 'senior ' : ''}army` : `Partner ${place}`}
                  choices={choices}
                  value={id}
                  other={place === 0 ? [STAND_IN, 'A quick stand-in'] : undefined}
                  onChange={(to) => change({ armies: ids.with(place, to) })}
                />
              ))}
              {ids[0] === STAND_IN && (
                <StandInFields game={game} standIn={standIn} onChange={(to) => change({ standIn: to })} />
              )}
              {game === 'DBA' && !big && choices[0] && (
                <div className="row">
                  <Button small icon={Plus} onClick={() => change({ armies: [...ids, choices[0]?.id ?? ''] })}>
                    Add a partner
                  </Button>
                  {ids.length > 1 && (
                    <Button small kind="quiet" icon={X} onClick={() => change({ armies: ids.slice(0, -1) })}>
                      Remove the last
                    </Button>
                  )}
                </div>
              )}
            </div>
          );
        })}
      </div>
      {mismatched.map(({ id, name, dba }) => (
        <p key={id} className="banner">
          The army “{name}” was built for DBA {dba?.edition}, and will fight under {edition}.
        </p>
      ))}
      <RulesPicker rules={rules} onChange={setRules} />
      {clashesOf({ game, rules }).map(({ id, title, clash }) => (
        <p key={id} className="banner">
          {title}: {clash}
        </p>
      ))}
      <details className="battle-switches">
        <summary>
          <strong>Switch house rules on or off</strong>{' '}
          <span className="muted">· {makeRules({ game, rules: { ...rules, name: undefined } })}</span>
        </summary>
        <RulesEditor game={game} rules={rules} onChange={setRules} />
      </details>
    </Dialog>
  );
}

export function NewBattleDialog({ onClose }: Pick<Props, 'onClose'>): ReactElement | undefined {
  const all = useArmies();
  const sets = useRuleSets();
  return all && sets && <NewBattleForm all={all} sets={sets} onClose={onClose} />;
}
