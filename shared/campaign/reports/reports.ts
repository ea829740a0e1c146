import type { Campaign } from '../campaign-schema';
import { seedHash } from '../seed';
import type { Tone } from './news';
import { dueLine } from './post';

export interface ReportTable {
  head: string[];
  /** The columns that hold figures. */
  figures: number[];
  rows: string[][];
}

export interface ReportSection {
  heading: string;
  lines?: string[];
  /** For news: one for each line. */
  tones?: Tone[];
  /** It comes before the map. */
  lead?: boolean;
  table?: ReportTable;
}

export interface OrderForm {
  heading: string;
  armies: string[];
  /** Those on a long march, which a line that says “hold” would halt. */
  marching: string[];
  /** For paper: the heads of the columns beside each army, and of any other tables. */
  columns: string[];
  tables: string[][];
  hints: string[];
}

/** What players are given, as words alone. The PDF and the text for mail are both made from it, and see nothing else. */
export interface Report {
  title: string;
  subtitle: string;
  /** When orders must be in. */
  due?: string;
  headlines?: string[];
  sections: ReportSection[];
  /** The small print. */
  seal: string;
  form?: OrderForm;
}

/** Above a report in a mail. */
export const INVITATION = 'Open the attached page for your map and to give orders, or reply with them above this line.';

export const smallPrint = ({ seed }: Campaign): string =>
  `Every roll of the dice comes from a secret seed. This code, its SHA-256, is the same in every report, which shows that nobody has changed the dice: ${seedHash(seed)}`;

/** Leaves out the sections that have nothing to say, and seals it with the seed's hash. */
export const reportOf = (campaign: Campaign, { sections, ...report }: Omit<Report, 'seal'>): Report => ({
  ...report,
  due: dueLine(campaign),
  sections: sections.filter(({ lines, table }) => lines?.length || table?.rows.length),
  seal: smallPrint(campaign),
});

/** The order form as it is mailed, with every army holding. */
export const formLines = ({ heading, armies, marching }: OrderForm): string[] => [
  heading,
  ...armies.filter((army) => !marching.includes(army)).map((army) => `hold ${army}`),
];

/** For the body of a mail. A reply that quotes it can be pasted back as orders. */
export function reportText({ title, subtitle, due, headlines = [], sections, seal, form }: Report): string {
  const sectionText = ({ heading, lines = [], table }: ReportSection): string[] => [
    '',
    heading.toUpperCase(),
    ...[...lines, ...(table ? [table.head, ...table.rows] : []).map((row) => row.join(' | '))]
      .flatMap((text) => text.split('\n'))
      .map((line) => `| ${line}`),
  ];
  const formText = form ? ['', ...formLines(form), ...form.hints.map((hint) => `# ${hint}`)] : [];
  const top = [...(due ? [due] : []), ...headlines].map((line) => `| ${line}`);
  return `${[title, `(${subtitle})`, ...top, ...sections.flatMap(sectionText), ...formText, '', `# ${seal}`].join('\n')}\n`;
}
