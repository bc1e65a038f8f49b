/** The site's addresses, and what it serves under `missions/`. Each fetch throws an Error whose message is for the player. */
import type { CampaignPack, CatalogueEntry, MissionPack } from '../content/read/catalogue.js';

async function fetchJson<Body>(folder: string, name: string): Promise<Body> {
  try {
    const response = await fetch(new URL(encodeURIComponent(name), folder), { cache: 'no-cache' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return (await response.json()) as Body;
  } catch (thrown) {
    throw new Error(`missions/${name} could not be read: ${(thrown as Error).message}.`, { cause: thrown });
  }
}

export const fetchCatalogue = (folder: string): Promise<CatalogueEntry[]> => fetchJson(folder, 'index.json');

/** `name` is a mission's file name without its extension, or its id. */
export async function fetchPack(folder: string, name: string): Promise<MissionPack & { stem: string }> {
  const catalogue = await fetchCatalogue(folder);
  const entry =
    catalogue.find(({ stem }) => stem === name) ??
    catalogue.find((other) => 'id' in other && other.id === name);
  if (!entry || 'isPatrol' in entry) throw new Error(`There is no mission “${name}” here.`);
  if ('faults' in entry) throw new Error(entry.faults.join('\n'));
  return { ...(await fetchJson<MissionPack>(folder, `${entry.stem}.pack.json`)), stem: entry.stem };
}

export async function fetchCampaign(folder: string, stem: string): Promise<CampaignPack> {
  const entry = (await fetchCatalogue(folder)).find((other) => other.stem === stem);
  if (!entry || 'id' in entry) throw new Error(`There is no campaign “${stem}” here.`);
  if ('faults' in entry) throw new Error(entry.faults.join('\n'));
  return fetchJson(folder, `${stem}.pack.json`);
}

/** Only the page can tell: a worker's own address is that of its script. */
export const missionsFolder = (): string => new URL('missions/', location.href).href;

export const addressWith = (query: Record<string, string>): string => `?${new URLSearchParams(query)}`;

export const addressOfMission = ({ stem }: CatalogueEntry): string => addressWith({ mission: stem });

export const addressOfCampaign = ({ stem }: { stem: string }): string => addressWith({ campaign: stem });

export const addressOfTour = ({ id }: { id: string }): string => addressWith({ tour: id });

export const addressOfGame = ({ id }: { id: string }): string => addressWith({ game: id });

export const LINK_PREFIX = '#mission=';

/** The mission that the address carries, still packed. */
export const linkInAddress = (): string | undefined =>
  location.hash.startsWith(LINK_PREFIX) ? location.hash.slice(LINK_PREFIX.length) : undefined;
