import { ClipboardPaste } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { USUAL_AP, type Army } from '@shared/army/army';
import { newArmy } from '@shared/army/new-army';
import { parseList } from '@shared/lists/read/parse-list';
import type { ShelvedList } from '@shared/lists/shelf/shelf';
import { makePeriod, type Year } from '@shared/base/year';
import type { Scale } from '@shared/troops/element';
import { plural } from '@shared/base/words';
import { startNewList } from '../shelf/new-list';
import { armies } from '../storage/armies';
import { useShelf } from '../storage/lists';
import { changeSettings, settings } from '../storage/settings';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, TextField } from '../ui/fields';
import { showArmy } from './army-actions';
import { Impasse } from './builder/solver/Impasse';
import { useOpponent } from './builder/solver/use-opponent';
import { ListPicker } from './ListPicker';
import { FREEHAND, newArmyRequest } from '../shelf/new-army-request';
import { ApField, ChoiceFields, EditionField, ScaleField } from './setup-fields';
import { makeBig } from '@shared/army/big-battle';
import { CURRENT_DBA } from '@shared/army/dba-edition';
import { DbaGameFields, type DbaGame } from '../ui/DbaGameFields';
import { usableLists } from '../shelf/shelf-search';
import { YearField } from '../ui/YearField';

const close = (): void => newArmyRequest.set(undefined);

/** What starts afresh when another list is picked. */
interface ForList {
  listId: string;
  year?: Year | null;
  choices?: string[];
}

function NewArmyForm({ shelf, firstListId }: { shelf: ShelvedList[]; firstListId?: string }): ReactElement {
  const [forList, setForList] = useState<ForList>({ listId: firstListId ?? shelf[0]?.id ?? FREEHAND });
  const [name, setName] = useState('');
  const [scale, setScale] = useState<Scale>('normal');
  const [apLimit, setApLimit] = useState(USUAL_AP.normal);
  const [edition, setEdition] = useState(settings.get().edition);
  const [dba, setDba] = useState<DbaGame>({ edition: CURRENT_DBA, big: false });
  const shelved = shelf.find(({ id }) => id === forList.listId);
  const list = shelved && parseList(shelved.text);
  const { year = list?.period?.from ?? null, choices = [] } = forList;

  const opponent = useOpponent(JSON.stringify([forList, scale, apLimit, edition]));
  const seed = list && opponent.seed;
  const usualName = list ? `${list.name}${seed === undefined ? '' : `, seed ${seed}`}` : 'Freehand army';

  const add = (army: Army): void => {
    armies.add(army);
    changeSettings({ edition });
    close();
    showArmy(army.id);
  };
  const unpicked = !shelved && forList.listId !== FREEHAND;
  const create = (): void => {
    if (unpicked) return;
    const { player, prices } = settings.get();
    const setup = { player, prices, year, choices, apLimit, edition, scale, name: name.trim() || usualName };
    const made = newArmy(crypto.randomUUID(), shelved ?? null, shelf, setup);
    const army = made.game === 'DBA' ? makeBig({ ...made, dbaEdition: dba.edition }, dba.big) : made;
    if (seed === undefined) add(army);
    else opponent.draw({ ...army, player: '' }, seed, add);
  };
  const paste = (): void => {
    close();
    startNewList();
  };
  const actions = (
    <>
      <Button kind="quiet" icon={ClipboardPaste} onClick={paste}>
        Paste a new list
      </Button>
      <span className="spacer" />
      <Button onClick={close}>Cancel</Button>
      <Button
        kind="primary"
        type="submit"
        disabledBecause={unpicked ? 'Pick a list first' : opponent.drawing && 'The army is being chosen'}
      >
        {opponent.drawing ? 'Choosing…' : 'Create army'}
      </Button>
    </>
  );
  return (
    <Dialog title="New army" size="medium" onClose={close} onSubmit={create} actions={actions}>
      <div className="new-army">
        <ListPicker
          shelf={shelf}
          value={forList.listId}
          onChange={(listId) => setForList({ listId })}
          autoFocus={!firstListId}
        />
        <div className="fields" style={{ visibility: unpicked ? 'hidden' : undefined }}>
          <div className="wide">
            <h3>{list?.name ?? 'Freehand'}</h3>
            <p className="muted">
              {list
                ? [list.game, list.period && makePeriod(list.period)].filter(Boolean).join(' · ')
                : 'Enter any troops you like. Prices, commands and break points are worked out, but no list’s limits are checked.'}
            </p>
          </div>
          <div className="wide">
            <TextField
              label="Name"
              value={name}
              onChange={setName}
              placeholder={usualName}
              data-autofocus={firstListId}
            />
          </div>
          <YearField value={year} period={list?.period} onChange={(value) => setForList({ ...forList, year: value })} />
          {list?.game === 'DBM' && (
            <ChoiceFields
              list={list}
              value={choices}
              onChange={(value) => setForList({ ...forList, choices: value })}
            />
          )}
          {list?.game === 'DBA' && (
            <div className="wide fields">
              <DbaGameFields {...dba} onChange={setDba} />
            </div>
          )}
          {list?.game !== 'DBA' && (
            <>
              <div className="wide">
                <ScaleField
                  value={scale}
                  onChange={(value) => {
                    setScale(value);
                    setApLimit(USUAL_AP[value]);
                  }}
                />
              </div>
              <ApField value={apLimit} onChange={setApLimit} />
              <EditionField value={edition} onChange={setEdition} />
            </>
          )}
          {list && (
            <Checkbox
              label="Quick opponent"
              hint={seed === undefined ? 'A random legal army' : 'The same seed always gives the same army'}
              checked={seed !== undefined}
              onChange={opponent.want}
            />
          )}
          {seed !== undefined && <TextField label="Seed" value={seed} onChange={opponent.setSeed} />}
          {seed !== undefined && opponent.explanation && (
            <div className="wide">
              <Impasse {...opponent.explanation} />
            </div>
          )}
          {list && list.unread.length > 0 && (
            <p className="wide banner">
              {plural(list.unread.length, 'line')} of this list {list.unread.length === 1 ? 'is' : 'are'} in doubt, so
              the army will not be fully checked.
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}

export function NewArmyDialog({ listId }: { listId?: string }): ReactElement | undefined {
  const shelf = useShelf();
  return shelf && <NewArmyForm shelf={usableLists(shelf)} firstListId={listId} />;
}
