import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Printed for the players, so that the seed cannot be changed later. The seed cannot be had from it. */
export const seedHash = (seed: string): string => bytesToHex(sha256(utf8ToBytes(seed)));

/** A battle's own seed, which its players may see without learning the campaign's. */
export const battleSeed = (seed: string, turn: number, subject: string): string =>
  seedHash(JSON.stringify(['battle', seed, turn, subject]));
