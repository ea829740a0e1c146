import { readFile, stat } from 'node:fs/promises';
import { audit } from '@shared/campaign/audit';
import { activePlayers } from '@shared/campaign/campaign';
import { crownsOf, makeCrowns } from '@shared/campaign/ledger';
import { seedHash } from '@shared/campaign/seed';
import { DIE_NAMES } from '@shared/dice/dice';
import { parseCampaignFile } from '@shared/formats/campaign-file';
import { MAX_FILE_BYTES, MAX_OWN_FILE_BYTES, OWN_FILE_TOO_BIG } from '@shared/formats/file';
import { plural } from '@shared/words';
import { EXIT } from './exit';
import { fileError, readText } from './files';
import { columns, printJson, printLines, section } from './output';

/** A campaign of many years is far past the limit for other files, whose reader says what is wrong with the rest. */
async function readCampaign(file: string): Promise<string> {
  const size = (await stat(file).catch(() => undefined))?.size ?? 0;
  if (size > MAX_OWN_FILE_BYTES) throw fileError(file, OWN_FILE_TOO_BIG);
  return size > MAX_FILE_BYTES ? new TextDecoder().decode(await readFile(file)) : readText(file);
}

export async function verifyCampaign(file: string, { json }: { json?: boolean }): Promise<void> {
  const record = parseCampaignFile(await readCampaign(file));
  if (!record.ok) throw fileError(file, record.reason);
  const { chronicle, faults, entries, seededRolls, typedRolls } = audit(record.value);
  const { campaign } = chronicle;
  const ok = faults.length === 0;
  const turns = chronicle.closed.length;
  const hash = seedHash(campaign.seed);
  const players = activePlayers(campaign).map(({ id, name, realm }) => ({
    name: name || realm,
    realm,
    crowns: crownsOf(campaign, id),
  }));
  const typed = typedRolls.map(({ turn, label, die, value }) => ({ turn, label, die, value }));
  process.exitCode = ok ? EXIT.ok : EXIT.findings;
  if (json)
    return printJson({
      ok,
      turns,
      turn: campaign.turn,
      players,
      entries,
      seedHash: hash,
      seededRolls,
      typedRolls: typed,
      faults,
    });
  printLines([
    `${campaign.name}: ${ok ? 'the books balance, and every seeded roll is the seed’s' : 'the file does not agree with its replay'}`,
    `${plural(turns, 'turn')} ended, ${plural(entries, 'entry', 'entries')}, ${plural(seededRolls, 'seeded roll')}, ${plural(typed.length, 'typed roll')}`,
    `SHA-256 of the dice seed, to compare with the reports: ${hash}`,
    '',
    ...columns(players.map(({ realm, name, crowns }) => [realm, name === realm ? '' : name, makeCrowns(crowns)])),
    ...section(
      'Typed in, and so not checked',
      typed.map(({ turn, label, die, value }) => `turn ${turn}: ${label}: ${value} on the ${DIE_NAMES[die]}`),
    ),
    ...section('Faults', faults),
  ]);
}
