import { useMemo } from 'react';
import type { Battle } from '@shared/battle/battle';
import type { Pledge, BattleNotes } from '@shared/campaign/battles/aftermath-schema';
import type { PendingBattle } from '@shared/campaign/campaign-schema';
import { notesKey } from '@shared/campaign/summary';
import { useAwaited } from '../../storage/awaited';
import { battles } from '../../storage/battles';
import { useUndoInView } from '../../ui/UndoButtons';
import { useOpenCampaign, useSession } from '../context';

export interface LinkedGame {
  notes: BattleNotes;
  note: (changes: BattleNotes) => void;
  /** The battle on the battle screen, if it was taken there. */
  game: Battle | undefined;
}

/** Undefined while the battle screen's record is being read. */
export function useGame(battle: PendingBattle): LinkedGame | undefined {
  const { session, locked } = useOpenCampaign();
  const notes = useSession((now) => now.notesOf(battle)) ?? {};
  const id = notes.game;
  const read = useAwaited(useMemo(() => battles.read(id ?? ''), [id]));
  return id === undefined || read
    ? { notes, note: (next) => void (locked || session.note(battle, next)), game: read?.value }
    : undefined;
}

/** What was chosen before the battle's dice were shown, and how to add to it. */
export function usePledge(battle: PendingBattle): [Pledge, (pledge: Pledge) => void] {
  const { session } = useOpenCampaign();
  return [useSession((now) => now.pledgeOf(battle)) ?? {}, (pledge) => session.pledge(battle, pledge)];
}

/** Changes a battle's notes as a step that can be undone. `merge` joins the keystrokes of one box. */
export type EditNotes = (label: string, changes: BattleNotes, merge?: string) => void;

/** While the aftermath is on view, Undo takes back its marks and dice, and never a step of the campaign. */
export function useAftermathUndo(battle: PendingBattle, { notes, note }: LinkedGame): EditNotes {
  const { session, locked } = useOpenCampaign();
  const history = session.formHistory(notesKey(battle));
  useUndoInView(history);
  return (label, changes, merge) => {
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, notes[key as keyof BattleNotes]]));
    if (!locked) history.perform({ label, merge, undo: () => note(before), redo: () => note(changes) });
  };
}
