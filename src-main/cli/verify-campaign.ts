import { audit } from '@shared/campaign/audit';
import { activePlayers } from '@shared/campaign/campaign';
import { crownsOf, makeCrowns } from '@shared/campaign/treasury/ledger';
import { seedHash } from '@shared/campaign/seed';
import { DIE_NAMES } from '@shared/base/dice';
import { parseCampaignFile } from '@shared/stored/files/campaign-file';
import { plural } from '@shared/base/words';
import { EXIT } from './exit';
import { accepted, readLargeText } from './files';
import { columns, printJson, printLines, section } from './output';

export async function verifyCampaign(file: string, flags: { json?: boolean }): Promise<void> {
  const json = await readLargeText(file);
  const { history, faults, otherRules, entries, seededRolls, typedRolls } = audit(
    accepted(file, parseCampaignFile(json)),
  );
  const { campaign } = history;
  const ok = faults.length === 0;
  const turns = history.closed.length;
  const hash = seedHash(campaign.seed);
  const players = activePlayers(campaign).map(({ id, name, realm }) => ({
    name: name || realm,
    realm,
    crowns: crownsOf(campaign, id),
  }));
  const typed = typedRolls.map(({ turn, label, die, value }) => ({ turn, label, die, value }));
  process.exitCode = ok ? EXIT.ok : EXIT.findings;
  if (flags.json)
    return printJson({
      ok,
      turns,
      turn: campaign.turn,
      players,
      entries,
      seedHash: hash,
      seededRolls,
      typedRolls: typed,
      otherRules,
      faults,
    });
  printLines([
    `${campaign.name}: ${ok ? 'the accounts balance, and every roll made by the app matches the dice seed' : 'the file failed its checks'}`,
    `${plural(turns, 'turn')} ended, ${plural(entries, 'ledger entry', 'ledger entries')}, ${plural(seededRolls, 'roll')} made by the app, ${typed.length} typed in`,
    `SHA-256 of the dice seed, to compare with the reports: ${hash}`,
    '',
    ...columns(players.map(({ realm, name, crowns }) => [realm, name === realm ? '' : name, makeCrowns(crowns)])),
    ...section(
      'Rolls that were typed in, and so cannot be checked',
      typed.map(({ turn, label, die, value }) => `turn ${turn}: ${label}: ${value} on the ${DIE_NAMES[die]}`),
    ),
    ...section('Steps played under an earlier version’s rules, and accepted as they were recorded', otherRules),
    ...section('Faults', faults),
  ]);
}
