import { nameAmong, sameSet, setName } from '@shared/army/house-rules';
import { mergeRuleBooks } from '@shared/battle/rule-book';
import { parseHouseRulesFile } from '@shared/stored/files/house-rules-file';
import { parseRuleBookFile } from '@shared/stored/files/rule-book-file';
import { ok, type Result } from '@shared/base/result';
import { unknownParts } from '@shared/battle/variants/registry';
import { listWords } from '@shared/base/words';
import { houseRuleSets } from '../storage/house-rules';
import { readKept } from '../storage/kept';
import { editRuleBook, loadRuleBook } from '../storage/rule-book';
import { showToast } from '../ui/toasts';

export async function openHouseRulesFile(json: string): Promise<Result<string>> {
  const set = parseHouseRulesFile(json);
  if (!set.ok) return set;
  const sets = await readKept(houseRuleSets);
  const same = sets.find((own) => sameSet(own, set.value));
  if (same) {
    showToast('You already have this set of house rules.');
    return ok(`/house-rules/${same.id}`);
  }
  const [id, name] = [crypto.randomUUID(), nameAmong(set.value, sets)];
  houseRuleSets.add({ ...set.value, id, name });
  if (name !== set.value.name) showToast(`It differs from your “${setName(set.value)}”, so it was added as “${name}”.`);
  const unknown = unknownParts(set.value.rules);
  if (unknown.length > 0)
    showToast(`This version does not know or allow ${listWords(unknown)}, so that part of the set is ignored.`);
  return ok(`/house-rules/${id}`);
}

export async function openRuleBookFile(json: string): Promise<Result<string>> {
  const club = parseRuleBookFile(json);
  if (!club.ok) return club;
  await loadRuleBook();
  editRuleBook('opening the file', (own) => mergeRuleBooks(own, club.value));
  showToast('The file’s figures are now in use, in place of any of yours that differed. Undo puts yours back.');
  return ok('/house-rules/rule-book');
}
