import { typeNamed } from '../../troops/tokens/match-class';
import { oneOf } from '../../troops/tokens/token';

import { ONLY_A_NAME } from './answers';
import { nearUntaken } from './slips';
import { bracketAt, hasKey, isCount, isFigure, isRole, isSign, isWord, trimmed, type Term, type Terms } from './terms';
import type { Row } from './written-troops';

const isLink = oneOf('as in on of for with and');
const isPlain = (term: Term): boolean => isWord(term) || isSign(term) || term.kind === 'role';

/** Without the links and brackets that led to what has been taken. */
function tidied(terms: Terms): Terms {
  if (terms.length === 0) return terms;
  const filled = trimmed(
    terms.filter((term, at) => !term.depth || bracketAt(terms, at).some((each) => !isSign(each) && !isLink(each))),
  );
  if (isLink(filled.at(-1))) return tidied(filled.slice(0, -1));
  return isLink(filled[0]) ? tidied(filled.slice(1)) : filled;
}

/** Parts what nothing else has taken into a name of plain words, unless a cell gives one, and remarks. */
export function takeName(row: Row): { name: Terms; remarks: Terms[] } {
  const { terms, classAt, label } = row;
  const inName = (aside: Terms): boolean =>
    row.left(aside).every(isPlain) && (terms.indexOf(aside[0] as Term) < classAt || row.left(aside).length === 3);
  const asides = row.asides.filter((aside) => !inName(aside)).map((aside) => row.left(aside));
  row.take(asides.flat());
  const { before, after } = row;
  // A number that follows a word, and is not the count, numbers the troops as in "Legio 10".
  const numbers = (term: Term): boolean =>
    isCount(term) && term.gap < 2 && before.includes(terms[terms.indexOf(term) - 1] as Term);
  const front = tidied(before.filter((term) => isPlain(term) || numbers(term)));
  const cut = after.findIndex((term) => !isPlain(term));
  const back = tidied(cut < 0 ? after : after.slice(0, cut));
  const quoted = row.left().filter(({ key }) => key === 'quoted');
  const titled = front.every((term) => isRole(term) || isSign(term));
  const behind = back.length < 3 || back[0]?.text !== back[0]?.word ? back : [];
  const name = label.length > 0 ? label : quoted.length > 0 ? quoted.slice(0, 1) : titled ? behind : front;
  // Its number stays to be checked. A name that has lost its brackets is made of copies, so offsets tell its terms.
  const named = (term: Term): boolean => name.some(({ from }) => from === term.from) && !(numbers(term) && term.gap);
  row.take([...before.filter(isRole), ...(name === label ? [] : terms.filter(named))]);
  return { name, remarks: [...asides, row.before, row.after].map(tidied).filter(({ length }) => length > 0) };
}

const castsDoubt = oneOf('not no never if unless except excepting excluding instead otherwise provided per twice');
const lacks = oneOf('no without');
const isGear = oneOf(
  'shield shields armour armor barding helmets bow bows crossbow crossbows longbow javelin javelins sling slings lance lances spear spears pike pikes sword swords axe axes pavises stakes stirrups support',
);
const describes = oneOf(
  'armed barded mailed massed mixed dismounted armoured armored unarmoured shielded unshielded shieldless heavy light medium elite veteran raw fast superior ordinary inferior regular irregular allied mercenary hired compulsory supports supporting supported dismount dismounts dismounting ambush flank reserve deploy deploys deployed embark embarked carrying aboard wedge impetuous rear list upgraded downgraded allows allowed costing worth the a from or by can may all',
);
const namesTroops = ({ word }: Term): boolean =>
  typeNamed(word) !== undefined ||
  /(?:..[sia]|men|ry|ae|levy|band|gun|rabble|foot|horse|guard|legion|phalanx|[fh][iy]rd)$/.test(word);

/** A word that says outright that the troops may not be part of the army. "No shields" does not. */
export function markOfDoubt(row: Row): Term | undefined {
  return [...row.label, ...row.left()].find((term, at, all) => {
    if ((lacks(term) && isGear(all[at + 1])) || (term.key === 'each' && all[at - 1]?.key === 'each')) return false;
    if (term.key) return term.key === 'untaken' || term.key === 'optional' || (term.key === 'each' && !isFigure(term));
    return castsDoubt(term) || term.kind === 'verb';
  });
}

/** "Knights 6 Irr Kn(O)" is a row, and "I took 6 Irr Kn(O) last time" is not. */
export function leadsAsRemark(row: Row): boolean {
  const isOuter = (term: Term): boolean => isWord(term) && term.depth === 0;
  const lead = row.before.filter(isOuter);
  const last = lead.at(-1);
  const unusual = lead.length > 2 || (row.habits?.order ?? 'named') !== 'named';
  return last !== undefined && (row.after.some(isOuter) || hasKey(lead, 'some') || (unusual && !namesTroops(last)));
}

/** Words after the class may mean anything, as "mislaid" does, unless each names troops or is known to describe them. */
export const isStrange = (phrase: Terms): boolean =>
  phrase.some((term, at) => {
    if (term.key) return term.key === 'command';
    if (!isWord(term) || isLink(term) || isGear(term) || describes(term) || namesTroops(term)) return false;
    if (phrase[at + 1]?.word === '-' && phrase[at + 1]?.gap === 0) return false;
    const next = isWord(phrase[at + 1]) ? phrase[at + 1] : undefined;
    // "Sacred Band" and "hill tribesmen" are names, and "Shelved" and "needed elsewhere" are not.
    if (term.text !== term.word) return !next && /...ed$/.test(term.word);
    return !next || !namesTroops(next);
  });

const speaks = oneOf(
  "i we my our you he she they it i'm i’m i'll i’ll i'd i’d is are be will need needs want have had but when until",
);

/** They may be in a name, but may as well say that the troops stay in the box. */
const standsBy = oneOf(
  'reserve reserves backup backups standby substitute substitutes bench sideboard reinforcement reinforcements replacement replacements casualty casualties routed fled slain unpainted unbased unfinished unavailable planned proposed possible potential future alt alternate',
);

/** Names are too many to know. One in front of its class is doubted if it is a sentence, or is unlike the roster's others. */
export function isStrangeName(row: Row, name: Terms): boolean {
  const words = name.filter(isWord);
  const last = words.at(-1);
  // The I of "Legio I" is a number.
  if (words.some((term) => speaks(term) && (term.text === term.word || (term === words[0] && term !== last))))
    return true;
  if (row.chose(ONLY_A_NAME)) return false;
  if (words.some((term) => standsBy(term) || nearUntaken(term))) return true;
  // "Sacred Band" names troops, and "Borrowed" by itself only says something of them.
  if (words.length === 1 && last?.word.endsWith('ed') && isStrange(words)) return true;
  if (!last || words.some(({ text, word }) => text !== word) || last.word === last.word.toUpperCase()) return false;
  return isStrange(name) && (/...(?:ed|ing)$/.test(last.word) || !!row.habits?.capitalised);
}
