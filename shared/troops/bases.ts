import type { Troop, TroopType } from './troop';

/** One element as it is drawn, on screen and on paper. */
export interface Base {
  troop: Troop;
  /** The code on the base. */
  code: string;
  general?: boolean;
  standard?: boolean;
}

export const baseCode = ({ type, grade }: Troop): string => (grade && type !== 'Bge' ? `${type}(${grade})` : type);

export const baseOf = (troop: Troop): Base => ({ troop, code: baseCode(troop) });

/** DBA's camp is baggage under another name. */
export const CAMP: Base = { troop: { type: 'Bge' }, code: 'Camp' };

/** "Lb" of "3Lb", "Kn" of "Kn(S)". */
export const lettersOf = ({ code }: Base): string => /[A-Za-z]+/.exec(code)?.[0] ?? '';

/** Millimetres, for 15 mm figures (B1). */
export const BASE_WIDTH = 40;

const DEPTHS: Partial<Record<TroopType, number>> = {
  Sp: 15,
  Pk: 15,
  Bd: 15,
  Wb: 15,
  Ax: 20,
  Bw: 20,
  Ps: 20,
  Kn: 30,
  Cv: 30,
  LH: 30,
  Cm: 30,
  Hd: 30,
  El: 40,
  Exp: 40,
  Art: 40,
  WWg: 80,
};

/** Undefined for naval elements, baggage and fortifications, whose depths the rules here do not give. */
export function baseDepth({ type, grade, chariots }: Troop): number | undefined {
  if (chariots) return 40;
  return (type === 'Bd' || type === 'Wb') && grade === 'F' ? 20 : DEPTHS[type];
}

const DBA_DEPTHS: [code: RegExp, depth: number][] = [
  [/^6(Kn|Cv)$/, 60],
  [/^8(Bw|Cb|Lb)$/, 40],
  [/^(8Sp|6Bd|5Wb)$/, 30],
  [/^3(Sp|Pk|Bd|Wb)$/, 20],
];

/** Where the figures on a DBA base make it deeper than its type. */
export const dbaDepth = (code: string): number | undefined => DBA_DEPTHS.find(([codes]) => codes.test(code))?.[1];
