import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PIECE_KINDS, type Piece } from '@shared/battle/events';
import { featurePiece, goingOf, isDiced, kindOf, makeGoing, newPiece, PIECE_NAMES } from '@shared/battle/terrain';
import { pieceDie } from '@shared/battle/state';
import { Button } from '../ui/Button';
import { TextField } from '../ui/fields';
import { Dice } from './Dice';
import type { BattleProps } from './battle-props';
import { rulesetOf } from '@shared/battle/rulesets/in-force';
import { CityTaken, Homeland } from './Homeland';

/** The pieces on the table. Once play has begun, each can be diced as it is first entered. */
export function Terrain(props: BattleProps): ReactElement {
  const { state, act } = props;
  const [name, setName] = useState('');
  const [entering, setEntering] = useState<string>();
  const add = (piece: Piece): void => {
    act({ type: 'addPiece', piece });
    setName('');
  };
  const { homelands } = rulesetOf(state);
  return (
    <>
      {homelands &&
        (state.bound === 0 ? (
          <Homeland {...props} onAdd={(feature) => add(featurePiece(state, feature, name))} />
        ) : (
          <CityTaken {...props} />
        ))}
      {state.pieces.length === 0 && (
        <p className="muted">No terrain yet. Add each piece that is on the table, and the battle sheet will list it.</p>
      )}
      <ul className="pieces" aria-label="Terrain">
        {state.pieces.map((piece) => {
          const going = goingOf(state, piece);
          const waiting = isDiced(state, piece) && !going;
          return (
            <li key={piece.id} className="card stack">
              <div className="row">
                <p className="spacer">
                  <strong>{piece.name}</strong> <span className="muted">{kindOf(piece)}</span>
                  {going && <small>{makeGoing(going)}</small>}
                  {waiting && state.bound === 0 && <small>Roll for it when troops first enter it.</small>}
                </p>
                {waiting && state.bound > 0 && entering !== piece.id && (
                  <Button aria-label={`Enter ${piece.name}`} onClick={() => setEntering(piece.id)}>
                    Enter
                  </Button>
                )}
                {!going && (
                  <Button
                    kind="quiet"
                    icon={Trash2}
                    label={`Remove ${piece.name}`}
                    onClick={() => act({ type: 'removePiece', piece: piece.id })}
                  />
                )}
              </div>
              {waiting && entering === piece.id && (
                <Dice {...props} wanted={[pieceDie(piece)]} label="Roll for the piece" />
              )}
            </li>
          );
        })}
      </ul>
      <TextField
        label="Name of the next piece"
        placeholder="Such as: wood on the left"
        value={name}
        onChange={setName}
      />
      <div className="add-piece" role="group" aria-label="Add a piece">
        {PIECE_KINDS.map((kind) => (
          <Button key={kind} icon={Plus} onClick={() => add(newPiece(state, kind, name))}>
            {PIECE_NAMES[kind]}
          </Button>
        ))}
      </div>
    </>
  );
}
