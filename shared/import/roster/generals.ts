import { editDistance } from '../../base/words';
import { oneOf } from '../../troops/tokens/token';
import { ROLE_NAMES, ROLES, type Role } from '../../troops/troop';
import { GENERAL_AMONG, GENERAL_BESIDES, NO_GENERAL, roleChoice, type Choice } from './answers';
import type { Troops } from './draft';
import { looseWords, nearAlly, nearCinC, nearGeneral } from './slips';
import { isCount, isRole, opensBracket, termsOf, type Term } from './terms';
import type { Row } from './written-troops';

interface General extends Pick<Term<'role'>, 'role' | 'plain'> {
  /** He is said to be one of the row's count, or one more. */
  stands?: Choice;
  /** The row's count may be a count of generals. */
  several: boolean;
}

const leadsTitle = oneOf('the a an is as of them which being . = 1');
const saysAllied = oneOf('ally allied allies');
const addsAllies = oneOf('with and & + plus no without');

/** An "Aly general" would pass for a sub-general. */
function askIfAllied(row: Row): boolean {
  const slip = looseWords(row).find(nearAlly);
  const roles: Role[] = ['ally', 'sub'];
  return (
    !!slip && row.ask(`“${slip.text}” may mean an ally: choose which kind of general`, roles, roleChoice) === 'ally'
  );
}

/** Reads "CinC", "Allied Hun general", "CinC + 5", "inc. general" and "(1 is the CinC)". */
export function takeGeneral(row: Row): General | undefined {
  const { terms, classAt, label } = row;
  // "With the general" in brackets says where troops stand, and outside them may say that he is one of them.
  const titles = [...row.after, ...row.before, ...label].filter(
    (term): term is Term<'role'> =>
      term.kind === 'role' && (!term.mentioned || (term.depth === 0 && terms.indexOf(term) > classAt)),
  );
  const title = titles.find(({ plain }) => !plain) ?? titles[0];
  const chosen = ROLES.find((role) => row.chose(roleChoice(role)));
  if (!title) return chosen && { role: chosen, plain: false, several: true };
  const at = terms.indexOf(title);
  const allied = title.role === 'sub' && ([...terms, ...label].some(saysAllied) || askIfAllied(row));
  const counted = !!row.written.count || (at < classAt && isCount(terms[at - 1]));
  const several = (counted && title.role !== 'cinc') || title.word.endsWith('s');
  const general = { role: allied ? 'ally' : title.role, plain: title.plain && !allied, several } as const;
  if (at < classAt) {
    const [joiner, count] = row
      .left(terms.slice(at + 1, classAt))
      .filter((term) => !opensBracket(term) && term.word !== ')');
    const besides = at >= 0 && joiner?.key === 'joiner' && isCount(count) && row.take([title, joiner]);
    return besides ? { ...general, stands: GENERAL_BESIDES } : general;
  }
  const start = terms.findLastIndex((term, index) => index < at && !leadsTitle(term));
  const lead = terms.slice(start, at);
  const among = lead[0]?.key === 'including' || (opensBracket(lead[0]) && lead.some(isCount));
  const stands = among ? GENERAL_AMONG : lead[0]?.key === 'joiner' && !title.mentioned ? GENERAL_BESIDES : undefined;
  row.take(stands ? [...lead, title] : [title]);
  return { ...general, stands };
}

/** One element with a title that we do not know, or a misspelt one, would pass for troops and cost too little. */
export function askOfTitle(row: Row, count: number): void {
  const isSlip = ({ word }: Term): boolean =>
    word.length > 5 && ['general', 'subgeneral'].some((title) => title[0] === word[0] && editDistance(word, title) < 3);
  const words = looseWords(row);
  const last = words.at(-1);
  // Before another word, "Aly" describes troops as "Ally" does. Of many elements, only the last word can be a title.
  const mayLead = (term: Term, at: number): boolean =>
    term === last
      ? term.key === 'leader' || (!term.key && isSlip(term)) || nearAlly(term) || nearCinC(term) || nearGeneral(term)
      : (term.key === 'leader' && at === words.length - 2) || nearGeneral(term);
  const odd = count < 3 ? words.findLast(mayLead) : last && nearGeneral(last) && last;
  if (odd)
    row.ask(
      `“${odd.text}” may be a general: choose which kind, or say that it is not one`,
      [...ROLES.map(roleChoice), NO_GENERAL],
      (id) => id,
    );
}

/** A general who shares a row with his troops gets one of his own. */
export function withGeneral(row: Row, troops: Troops, { role, plain, stands, several }: General): Troops[] {
  const leader = { ...troops, role, plainGeneral: plain };
  if (troops.places || (!stands && troops.count < (several ? 4 : 2))) return [leader];
  const choices = [GENERAL_AMONG, GENERAL_BESIDES, NO_GENERAL];
  const among =
    (stands ??
      row.ask(`this would make all ${troops.count} elements generals: choose what is meant`, choices, (id) => id)) ===
    GENERAL_AMONG;
  return [
    { ...leader, name: '', count: 1, stated: [], remark: undefined },
    { ...troops, name: stands ? troops.name : '', role: undefined, count: troops.count - Number(among), stated: [] },
  ].filter(({ count }) => count > 0);
}

/** Whose command a name such as "Desert allies" or "C-in-C's command" says that it is. */
function roleOfCommand(name: string): Role | undefined {
  const terms = termsOf(name.replace(/['’]s\b| command\b/gi, ''));
  if (terms.some(addsAllies)) return undefined;
  return terms.some(saysAllied) ? 'ally' : terms.filter(isRole).find(({ plain }) => !plain)?.role;
}

function appoint(general: Troops, role: Role, why: string): void {
  const remark = `taken as the ${role === 'cinc' ? 'C-in-C' : ROLE_NAMES[role].toLowerCase()}, ${why}`;
  // A format whose own rule this is asks for no remark.
  if (general.remark !== '') general.remark = general.remark ? `${general.remark}; ${remark}` : remark;
  if (general.name === ROLE_NAMES.sub) general.name = ROLE_NAMES[role];
  Object.assign(general, { role, plainGeneral: false });
}

/** A plain "general" is what his command's name says. With no C-in-C named, the first of the others is he. */
export function nameGenerals(all: readonly Troops[], commandNames: readonly string[]): void {
  const commanded = (): boolean => all.some(({ role }) => role === 'cinc');
  for (const general of all.filter(({ plainGeneral }) => plainGeneral)) {
    const role = roleOfCommand(commandNames[general.places?.indexOf(1) ?? -1] ?? '');
    if (role && !(role === 'cinc' && commanded())) appoint(general, role, 'from his command’s name');
  }
  const first = all.find(({ plainGeneral }) => plainGeneral);
  if (first && !commanded()) appoint(first, 'cinc', 'being the first general');
}
