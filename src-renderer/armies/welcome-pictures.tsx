import type { ReactElement, ReactNode } from 'react';
import type { Base } from '@shared/troops/bases';
import type { Troop } from '@shared/troops/troop';
import { BaseFigure } from '../ui/BaseFigure';

const base = (type: Troop['type'], general?: boolean): Base => ({
  troop: { drill: 'Reg', type, grade: 'O' },
  code: type,
  general,
});

const BATTLE_LINE: Base[][] = [
  [base('LH')],
  [base('Bd'), base('Bd'), base('Ps')],
  [base('Sp'), base('Kn', true)],
  [base('Bd'), base('Bd'), base('Ps')],
  [base('Cv')],
];

export const ArmyPicture = (): ReactElement => (
  <div className="welcome-picture" aria-hidden>
    <div className="welcome-line">
      {BATTLE_LINE.map((file, column) => (
        <div key={column}>
          {file.map((one, rank) => (
            <BaseFigure key={rank} base={one} />
          ))}
        </div>
      ))}
    </div>
  </div>
);

const Drawing = ({ children }: { children: ReactNode }): ReactElement => (
  <svg className="welcome-picture" viewBox="0 0 360 130" preserveAspectRatio="xMidYMid slice" aria-hidden>
    {children}
  </svg>
);

const FAN = [
  { turn: -15, tone: 'light' },
  { turn: 15, tone: 'mounted' },
  { turn: 0, tone: 'foot' },
];

export const CardsPicture = (): ReactElement => (
  <Drawing>
    {FAN.map(({ turn, tone }) => (
      <g key={tone} transform={`rotate(${turn} 180 290) translate(148 18)`}>
        <rect width="64" height="84" rx="5" fill="var(--sheet)" stroke="var(--muted)" />
        <rect x="6" y="6" width="52" height="20" rx="2" fill={`var(--base-${tone})`} />
        <path d="M12 16h26" stroke="var(--ink)" strokeWidth="3" strokeLinecap="round" />
        <path d="M8 38h30M8 50h24M8 62h32M8 74h20" stroke="var(--edge)" strokeWidth="2.5" strokeLinecap="round" />
        <path d="M50 38h6M50 50h6M50 62h6M50 74h6" stroke="var(--muted)" strokeWidth="2.5" strokeLinecap="round" />
      </g>
    ))}
  </Drawing>
);

const PLACES = [
  [92, 44, 'accent'],
  [116, 92, 'accent'],
  [160, 52, 'accent'],
  [214, 78, 'sheet'],
  [250, 38, 'bad'],
  [282, 84, 'bad'],
] as const;

export const MapPicture = (): ReactElement => (
  <Drawing>
    <rect width="360" height="130" fill="var(--base-foot)" />
    <path
      d="M40-2c8 16 22 20 18 38s-12 26 2 38 18 32 44 36 36-14 56-20 26 12 50 12 34 14 62 10 42-16 36-38 16-28 6-46-4-22 2-30z"
      fill="var(--base-light)"
      stroke="var(--edge)"
    />
    <path d="M184 32l8-13 8 13m-4-6 8-11 10 17" fill="none" stroke="var(--muted)" strokeLinejoin="round" />
    <path
      d="M160 52 92 44l24 48 44-40 54 26 36-40 32 46-68-6"
      fill="none"
      stroke="var(--muted)"
      strokeDasharray="4 3"
    />
    <path
      d="M171 57l31 15m-11 1 11-1-6-9"
      fill="none"
      stroke="var(--accent)"
      strokeWidth="3"
      strokeLinecap="round"
      strokeLinejoin="round"
    />
    {PLACES.map(([x, y, colour]) => (
      <circle key={x} cx={x} cy={y} r="6" fill={`var(--${colour})`} stroke="var(--ink)" />
    ))}
  </Drawing>
);
