import type { Column, Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { SIDES, type SideId } from '../battle/battle';
import { armyTitle } from '../campaign/campaign';
import { briefing } from '../campaign/battles/battlefield';
import { campsCount, hasPlunder, hasPursuit } from '../campaign/battles/marks';
import type { Campaign, PendingBattle } from '../campaign/campaign-schema';
import { armiesEngaged, fieldBattle } from '../campaign/battles/fielding';
import { sideName } from '../campaign/map/meeting';
import { makeSpeed } from '../campaign/battles/speeds';
import { GREY, heading, page, title, type Paper } from './page';
import { headCell } from './sheet-parts';
import { sum } from '../base/arrays';
import { boxes, PITCH } from './tick-boxes';
import { widthOf } from './typeset/widths';

const box = (): Content => boxes(1, 0, PITCH);
/** The points left for a row's options on the narrower paper. If they need more, each has a line of its own. */
const ONE_LINE = 435;
/** An option's box, and the gaps on either side of it. */
const BOX_ROOM = 17;
const optionWidth = (text: string): number => widthOf(text, 'regular', 9) + 8;

function choices(label: string, options: string[]): Content {
  const fits = sum(options, (text) => BOX_ROOM + optionWidth(text)) <= ONE_LINE;
  const option = (text: string): Column[] => [
    { stack: [box()], width: 9 },
    { text, width: fits ? optionWidth(text) : '*' },
  ];
  const lines = fits ? [options.flatMap(option)] : options.map(option);
  return {
    marginBottom: 3,
    columnGap: 4,
    columns: [{ text: label, width: 84, bold: true }, { stack: lines.map((columns) => ({ columns, columnGap: 4 })) }],
  };
}

/** Each side's armies in one column, with a row for every element. */
function sideColumn(campaign: Campaign, battle: PendingBattle, side: SideId): Content[] {
  const dba = campaign.game === 'DBA';
  const reach = hasPursuit(campaign) || hasPlunder(campaign);
  const ticks = dba ? ['Lost'] : ['Lost', 'Fled'];
  const head = ['No.', 'Element', ...(reach ? ['Move', 'Lost', 'In contact', 'Enemy within its move (nos.)'] : ticks)];
  return armiesEngaged(campaign, battle, side).flatMap((army): Content[] => {
    const elements = fieldBattle(campaign, battle).filter((element) => element.army === army);
    const rows = elements.flatMap(({ number, title: name, general, troop, code, group }, index): TableCell[][] => {
      const named = [String(number), `${name}${general && dba ? ' (Gen)' : ''}`];
      const row = reach
        ? [...named, makeSpeed(campaign.settings, { troop, code }), box(), box(), '']
        : [...named, ...ticks.map(box)];
      return group && group !== elements[index - 1]?.group
        ? [[{ text: group, colSpan: 4, bold: true }, '', '', ''], row]
        : [row];
    });
    const widths = reach ? [14, 48, 24, 18, 30, '*'] : [14, '*', ...ticks.map(() => 18)];
    return [
      heading(armyTitle(campaign, army)),
      {
        layout: 'ruled',
        fontSize: 8,
        table: { headerRows: 1, widths, body: [head.map((text) => headCell(text)), ...rows] },
      },
    ];
  });
}

/** For a game played away from the computer: all that the aftermath will ask, under the same numbers. */
export function aftermathForm(campaign: Campaign, battle: PendingBattle, paper: Paper): TDocumentDefinitions {
  const dba = campaign.game === 'DBA';
  const names = SIDES.map((side) => sideName(campaign, battle, side));
  const extraRound = [
    choices('First to win', [...names, 'in their own turn']),
    choices('Extra round', ['none', 'the winner chose it', 'the loser asked: granted', 'the loser asked: vetoed']),
  ];
  const help = [
    hasPursuit(campaign) && 'A winner who chooses an extra round, or vetoes one, gives up the pursuit.',
    hasPursuit(campaign) || hasPlunder(campaign)
      ? 'At the end, tick what is lost and what is in contact. For each other element of the winner’s, write the numbers of the enemy elements within its move, or leave it blank if there are none.'
      : `At the end, tick each element that was destroyed${dba ? '' : ', and each that fled or was driven off the table'}.`,
  ]
    .filter(Boolean)
    .join(' ');
  return page(`${battle.name}: aftermath form`, paper, [
    title(`${battle.name}: aftermath form`),
    { text: `${campaign.name} · turn ${battle.turn} · ${battle.country} country`, color: GREY, margin: [0, 1, 0, 4] },
    { text: briefing(campaign, battle).join(' '), marginBottom: 6 },
    ...(hasPursuit(campaign) ? extraRound : []),
    choices(hasPursuit(campaign) ? 'Won in the end by' : 'Won by', [...names, 'nobody']),
    ...(campsCount(campaign) ? [choices('Camp lost by', names)] : []),
    { text: help, color: GREY, marginTop: 2 },
    { columnGap: 16, columns: SIDES.map((side) => ({ stack: sideColumn(campaign, battle, side) })) },
  ]);
}
