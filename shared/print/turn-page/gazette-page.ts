import { fileName } from '../../base/files';
import { mappedGazette, type TurnSources } from '../mapped-reports';
import { detailsOf, mapHtml, posterFor } from './page-map';
import { documentHtml, sectionHtml, textIn } from './report-html';

/** The gazette as one file with no script, for the club's site. */
export function gazettePage(sources: TurnSources): { name: string; html: string } {
  const gazette = mappedGazette(sources);
  const { title, subtitle, due, headlines = [], map, sections } = gazette;
  const html = documentHtml(gazette, [
    `<header class="masthead">${textIn('h1', title)}${textIn('p', [subtitle, due ?? []].flat().join(' · '))}</header><main>`,
    ...headlines.map((headline) => textIn('p', headline, 'headline')),
    map ? `<div>${mapHtml(posterFor(map, detailsOf(map)[0] ?? {}))}</div>` : '',
    ...sections.map(sectionHtml),
    '</main>',
  ]);
  return { name: fileName(`00 Gazette, turn ${sources.campaign.turn}`, 'html'), html };
}
