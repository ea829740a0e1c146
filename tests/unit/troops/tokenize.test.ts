import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Token } from '@shared/troops/tokens/token';
import { tokenize } from '@shared/troops/tokens/tokenize';
import { makeTroop } from '@shared/troops/troop';

function show(token: Token): string {
  switch (token.kind) {
    case 'class':
      return `<${makeTroop(token.troop)}${token.rearGrade ? `/${token.rearGrade}` : ''}>`;
    case 'role':
      return `<${token.mentioned ? 'of ' : ''}${token.plain ? 'general' : token.role}>`;
    case 'price':
      return `<${token.extra ? '+' : ''}${token.ap / 2}${token.rearAp ? `+${token.rearAp / 2}` : ''} AP>`;
    case 'count':
      return `<${token.value}x>`;
    case 'number':
      return `<${token.value}>`;
    case 'fraction':
      return `<${token.fraction.join('/')}>`;
    case 'year':
      return `<year ${token.year}>`;
    case 'verb':
      return `<${token.verb}${token.near ? '?' : ''}>`;
    case 'logic':
      return `<${token.word}>`;
    case 'fault':
      return `<${token.reason}>`;
    default:
      return token.word;
  }
}

test.each<[string, string[]]>([
  [
    '<Irr Kn(O)>',
    [
      'Irr Kn (O)',
      'Irr. Kn(0)',
      'irr kn o',
      'IKnO',
      'ikno',
      'IKn0',
      'I Kn O',
      'Irr-Kn-O',
      'Kn(O) Irr',
      'Ir Kn [O]',
      'Irregular Knights (Ordinary)',
      'IRR KN(O)',
    ],
  ],
  ['<Irr Ax(I)>', ['IAxI', 'IAx1', 'Irr Aux (1)']],
  ['<Irr LH(S)>', ['Irr Light Horse (S)', 'ILHS', 'Irr Lh (s)']],
  ['<Wb(F)>', ['WbF', 'Wb F', 'Wb(F)']],
  ['<Reg Bw(X)/O>', ['Reg Bw (X/O)', 'Reg Bw (X) and (O)', 'Reg Bw(X)/(O)', 'RBwX/O']],
  ['<Irr Bw(O) mounted>', ['Irr Mtd Bw (O)', 'Irr Bw(O) mtd', 'Irr Bw (O) mounted']],
  ['<Irr Cv(O) chariots>', ['ICvO Ch']],
  ['<Irr Exp> <2x>', ['Irr Exp x 2']],
  ['<6x> <Irr Kn(O)>', ['6xIKnO', '6 xIKnO', '6X IKnO', '6 × Irr Kn(O)', '6*Irr Kn(O)', '６x IKnO']],
  ['<Irr Kn(O)> <6x>', ['IKnOx6', 'Irr Kn(O) x 6']],
  ['<2> xystophoroi', ['2 xystophoroi']],
  ['irregular knights <Irr Kn(O)>', ['Irregular Knights Irr Kn(O)']],
  ['knights i', ['Knights I']],
  ['elo kns arts', ['Elo Kns ARTS']],
  ['<“Hx” is not a troop type: check its spelling, as in Kn, Cv or Sp>', ['Irr Hx (O)']],
  ['<“Q” is not a grade: use S, O, I, F or X>', ['Irr Hd (Q)']],
  ['<cinc>', ['C-in-C', 'CinC', 'C in C', 'CiC', 'C.in.C', 'Commander-in-chief', 'C–in–C']],
  ['<sub>', ['Sub-general', 'Sub Gen', 'subgenerals', 'SG', 'S/G', 'Sub']],
  ['<ally>', ['Ally general', 'Allied general', 'AG', 'Ally']],
  ['<general> belisarius', ['General Belisarius', 'Gen. Belisarius']],
  ['guard of the <of cinc>', ['Guard of the C-in-C']],
  ['general levy', ['General levy', 'General Levy']],
  ['sub - roman', ['Sub-Roman']],
  ['<11 AP>', ['@ 11AP', '@ 11 AP', '@11', '11 AP', '11pts']],
  ['<3.5 AP>', ['@ 3 1/2AP', '@ 3,5', '3½ AP', '@3.5']],
  ['<0.5 AP>', ['@ ½AP', '@ 1/2 AP', '@ .5']],
  ['<+1 AP>', ['@ +1AP', '+1 AP', '@ 1AP extra']],
  ['<10+8 AP>', ['@ 10+8AP', '@ 10AP + 8AP', '@10/8']],
  ['<31 AP> <1>', ['@ 31 1']],
  ['<3 AP> <1/2> - all', ['@ 3 1/2-all']],
  ['<0> - <1/2>', ['0-1/2', '0–½', '0-half']],
  ['<4> * - <12>', ['4*-12']],
  ['<25.5>', ['25,5', '25.5', '25½']],
  ['<4x> , <5> <Reg Cv(O)>', ['x4,5 Reg Cv(O)']],
  ['<year -55>', ['55 BC', '55BC', '55 B.C.', 'c. 55 BCE']],
  ['<year 14>', ['AD 14', '14 A.D.', '14 CE']],
  ['10th legion', ['10th Legion']],
  ['<regrade>', ['Re-grade', 'REGRADE', 'Re grade']],
  ['<downgrade?> knights', ['Downgade knights']],
  ['guards , <after> <year 1300> <only>', ['Guards, after 1300 AD only']],
  ['extra - heavy', ['Extra-heavy']],
])('%s', (expected, texts) => {
  for (const text of texts) expect.soft(tokenize(text).map(show).join(' '), text).toBe(expected);
});

test('no letter or figure of any text is left out, or is in two tokens', () => {
  const scraps = fc.constantFrom(
    ...'Irr Kn ( O ) @ 1 / 2 x AP BC C-in-C sub . , - + * re é 中 😀'.split(' '),
    ' ',
    '\t',
  );
  const solid = (text: string) => text.replace(/[\s.]/g, '');
  fc.assert(
    fc.property(fc.array(scraps, { maxLength: 30 }), (written) => {
      const text = written.join('');
      const covered = tokenize(text).map(({ from, to }) => text.slice(from, to));
      expect(solid(covered.join(''))).toBe(solid(text));
    }),
    { seed: 12, numRuns: 1000 },
  );
});
