import { useState, type ReactElement } from 'react';
import { useOpenCampaign } from '../context';

/** Slides through the turns, each as it stood just before it was ended. */
export function Replay(): ReactElement | null {
  const { session, log } = useOpenCampaign();
  const last = session.present.log.turn;
  // The thumb goes ahead of a turn that is still being read.
  const [wanted, want] = useState<number>();
  const slide = async (turn: number): Promise<void> => {
    want(turn);
    await session.view(turn);
    want((latest) => (latest === turn ? undefined : latest));
  };
  if (last === session.firstTurn) return null;
  const shown = `Turn ${log.turn} · ${log.date}`;
  return (
    <label className="row map-replay">
      Replay
      <input
        type="range"
        min={session.firstTurn}
        max={last}
        value={wanted ?? log.turn}
        aria-valuetext={shown}
        onChange={({ target }) => void slide(target.valueAsNumber)}
      />
      <span className="muted">{shown}</span>
    </label>
  );
}
