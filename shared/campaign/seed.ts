import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { fingerprint } from '../base/records';

/** Printed for the players, so that the seed cannot be changed later. The seed cannot be had from it. */
export const seedHash = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

/** A battle's own seed, which its players may see without learning the campaign's. */
export const battleSeed = (seed: string, turn: number, subject: string): string =>
  seedHash(JSON.stringify(['battle', seed, turn, subject]));

/** Shows an edit to a saved campaign with no need of the rules. Laying the JSON out afresh does not break it. */
export const sealOf = (charter: unknown, turns: readonly unknown[]): string =>
  [charter, ...turns].reduce<string>((seal, part) => seedHash(seal + fingerprint(part)), '');
