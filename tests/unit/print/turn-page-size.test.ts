import seedrandom from 'seedrandom';
import { describe, expect, it } from 'vitest';
import script from 'virtual:turn-page-script?raw';
import type { Campaign } from '@shared/campaign/campaign-schema';
import { LIMITS } from '@shared/campaign/constants';
import { coastsIn as earth } from '@shared/campaign/geography/earth';
import { beginScenario } from '@shared/campaign/scenarios/begin';
import type { MapBackdrop } from '@shared/print/map-sheet';
import { picturesForPage } from '@shared/print/turn-page/page-map';
import { turnPage } from '@shared/print/turn-page/turn-page';
import { largestScenario, valueOf } from '../../support/maps';

const game = valueOf(beginScenario(largestScenario(earth), 'seed'));
game.play({ type: 'endTurn' });
const random = seedrandom('names');
const longName = (name: string, letters: string) =>
  name +
  Array.from({ length: LIMITS.name - name.length }, () => letters[Math.floor(random() * letters.length)]).join('');
const renamed = (letters: string): Campaign => ({
  ...game.campaign,
  places: game.campaign.places.map((place) => ({ ...place, name: longName(place.name, letters) })),
});

function pageOf(campaign: Campaign, backdrop: MapBackdrop, newsLines: number) {
  const [last, open] = game.logs;
  const news = Array.from({ length: newsLines }, (_, line) => ({ text: `News ${line}. ${'word '.repeat(98)}` }));
  const logs = [{ ...last!, steps: [{ ...last!.steps.at(-1)!, news }] }, open!];
  const { html } = turnPage({ campaign, logs, past: [], backdrop }, campaign.players[0]!, script);
  expect(Buffer.byteLength(html)).toBeLessThan(600_000);
  return html;
}

describe('the page of a campaign with 600 places is under 600 KB', { timeout: 120_000 }, () => {
  it('with its coasts, its script and 50 KB of news', () => {
    const html = pageOf(game.campaign, { earth }, 100);
    expect(html).toContain('map-coast');
    expect(html).toContain(script);
    expect(html).toContain('News 99.');
  });

  it('with a picture, which is made smaller', () => {
    const backdrop = picturesForPage((side) => `data:image/jpeg;base64,${'A'.repeat(side * 159)}`);
    const html = pageOf({ ...game.campaign, picture: { id: 'scan', width: 1600, height: 1200 } }, backdrop, 100);
    expect(html).toContain(backdrop.smallPicture);
    expect(html).toContain(script);
  });

  it('with the longest names, losing no word', () => {
    const campaign = renamed('abcdefgh ');
    const html = pageOf(campaign, { earth }, 100);
    expect(html).toContain(script);
    expect(html).toContain('News 99.');
  });

  it('with 350 KB of news, by leaving out its script', () => {
    const html = pageOf(game.campaign, { earth }, 700);
    expect(html).toContain('News 699.');
    expect(html).toContain('hold Army 0');
    expect(html).not.toContain('<script');
  });

  it('with any amount of anything, and says what is left out', () => {
    const html = pageOf(renamed('&"漢字'), { earth }, 5000);
    expect(html).toContain('News 0.');
    expect(html).toContain('There is more than this page has room for');
  });
});
