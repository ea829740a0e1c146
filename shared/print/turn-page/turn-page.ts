import { fileName } from '../../base/files';
import { activePlayers } from '../../campaign/campaign';
import type { Campaign, Player } from '../../campaign/campaign-schema';
import { briefingReport } from '../../campaign/reports/briefing';
import { newsElsewhere } from '../../campaign/reports/news';
import { PLACEHOLDER } from '../../campaign/reports/order-form';
import { orderLink } from '../../campaign/reports/order-link';
import { glanceOf } from '../../campaign/reports/private-report';
import { formLines, type OrderForm, type Report } from '../../campaign/reports/reports';
import { sightingsOf } from '../../campaign/reports/sightings';
import { escaped } from '../../drawing/map/markup';
import { inkOn } from '../../drawing/map/palette';
import { mappedReport, type TurnSources } from '../mapped-reports';
import { fittedPage } from './fit';
import { pageData } from './page-data';
import { documentHtml, textIn } from './report-html';

/** In the realm's colour, with the figures that its player looks for first. */
function headerHtml(campaign: Campaign, { id, realm, colour }: Player, { subtitle, due }: Report): string {
  const figures = glanceOf(campaign, id).map(
    ([label, figure]) => `<div>${textIn('dt', label)}${textIn('dd', figure)}</div>`,
  );
  return [
    `<header><div class="banner" style="background:${escaped(colour)};color:${inkOn(colour)}">`,
    `${textIn('h1', realm)}${textIn('p', subtitle)}</div><dl>${figures.join('')}</dl>`,
    due ? textIn('p', due, 'due') : '',
    '</header>',
  ].join('');
}

/** In characters. Mail programs cut off or refuse a longer link. */
const LONGEST_LINK = 8000;

/** For where no script runs. The script puts its own form in the place of this one. */
function formHtml(form: OrderForm, replyTo: string): string {
  const lines = formLines(form);
  const link = orderLink(replyTo, lines);
  const wordings = form.hints.filter((hint) => PLACEHOLDER.test(hint) && /^[a-z]/.test(hint));
  return [
    '<section id="orders"><h2>Your orders</h2>',
    '<p>Reply with these lines, changing each “hold” to your order.</p>',
    `<pre>${lines.map(escaped).join('\n')}</pre>`,
    `<p><a class="button primary" href="${escaped(link.length > LONGEST_LINK ? orderLink(replyTo, [form.heading]) : link)}">Open as a mail</a></p>`,
    `<p>Write each order on a line of its own, like this:</p><ul>${wordings.map((hint) => textIn('li', hint)).join('')}</ul>`,
    ...form.hints.filter((hint) => !wordings.includes(hint)).map((hint) => textIn('p', hint, 'hint')),
    '</section>',
  ].join('');
}

export interface TurnPage {
  player: Player;
  name: string;
  report: Report;
  html: string;
}

/** One player's whole turn in one file. `script` is the built `src-renderer/turn-page`. */
export function turnPage(sources: TurnSources, player: Player, script: string): TurnPage {
  const { campaign, logs, past } = sources;
  const report = mappedReport(sources, player);
  const data = pageData(campaign, player.id, sightingsOf(campaign, past, player.id));
  // With no "<" in it, no name can end the element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const scripts = `<script type="application/json" id="data">${json}</script><script>${script}</script>`;
  // On the first turn's page, so that one mail is enough to begin.
  const briefing = logs.length === 1 ? briefingReport(campaign, player).sections : [];
  const elsewhere = newsElsewhere(campaign, logs, player);
  const header = headerHtml(campaign, player, report);
  const html = fittedPage(report, ({ map, scripted, section }) => {
    const sections = (lead: boolean): string[] =>
      report.sections.filter((one) => Boolean(one.lead) === lead).map(section);
    const tools = scripted ? '<p class="hint">To give orders by tapping the map, open this file in a browser.</p>' : '';
    const body = [
      header,
      '<main>',
      briefing.length > 0
        ? `<details class="card"><summary>Your briefing: the story, the goal and the rules</summary>${briefing.map(section).join('')}</details>`
        : '',
      ...sections(true),
      map &&
        `<section><h2>Your map</h2><div id="tools">${tools}</div>${map}<div id="choices" aria-live="polite"></div></section>`,
      report.form ? formHtml(report.form, data.replyTo) : '',
      ...sections(false),
      elsewhere.length > 0 ? section({ heading: 'News from elsewhere', lines: elsewhere }) : '',
      '</main>',
    ];
    return documentHtml(report, body, scripted ? scripts : '');
  });
  // Numbered, so that no two names clash.
  const seat = String(activePlayers(campaign).findIndex(({ id }) => id === player.id) + 1).padStart(2, '0');
  return { player, name: fileName(`${seat} ${player.realm}, turn ${campaign.turn}`, 'html'), report, html };
}
