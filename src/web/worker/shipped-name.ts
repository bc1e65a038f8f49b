/** Whether the command line has a mission already, so that a game of it can be repeated without its file. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { MissionSource } from '../../content/read/source.js';

/** Each shipped mission's name by its fingerprint. The build writes it in. */
declare const SHIPPED_NAMES: Partial<Record<string, string>>;

export const fingerprintOf = ({ mission, theatre, files = [] }: MissionSource): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify([mission, theatre, ...files]))));

export const shippedNameOf = (source: MissionSource): string | undefined =>
  SHIPPED_NAMES[fingerprintOf(source)];
