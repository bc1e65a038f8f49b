/** The only writer of claims. A disguise covers only the ship that carries it. */
import { claimedAllegiance, claimedDesign, claimedType } from '../../../content/model/claimed-allegiance.js';
import type { Design } from '../../../content/model/design.js';
import {
  canClaim,
  envelopeOfChunk,
  envelopeOfShip,
  throttleWithin,
  WIDE_ENVELOPE,
} from '../../../content/model/envelope.js';
import { evaluate } from '../../../content/model/stat.js';
import { named, type Theatre } from '../../../content/model/theatre.js';
import type { Deception } from '../../../content/schema/contact.js';
import type { Gear } from '../../../content/schema/gear.js';
import type { Claim, Entity } from '../entity.js';
import { isWorking, itemsOf, type Item } from '../items.js';
import { checkRating } from '../plant/rating.js';
import { record, touch, type World } from '../world.js';

/** Maps each item to gear of the same kind on the claimed design, unless the deception names other gear. */
function itemClaims(
  { items }: Entity,
  { items: told }: Deception,
  design: Design | null,
  theatre: Theatre,
): Map<Item, Gear> {
  const claims = new Map<Item, Gear>();
  for (const item of items) {
    const { id, kind } = item.fitting;
    const likes = design?.fit.filter((fitting) => fitting.kind === kind) ?? [];
    const nth = items.filter(({ fitting }) => fitting.kind === kind).indexOf(item);
    const gearId = told?.get(id) ?? told?.get(kind);
    const gear = gearId === undefined ? likes[nth % likes.length]?.gear : named(theatre.gear, gearId);
    if (gear) claims.set(item, gear);
  }
  return claims;
}

/** Null if nothing aboard can make that claim. `like` is the design to pass for. */
export function composeClaim(
  entity: Entity,
  deception: Deception,
  theatre: Theatre,
  like = claimedDesign(deception, theatre),
): Claim | null {
  const background = deception.background ?? null;
  // A rock claims no design, or a seeker would take it for a decoy of that design.
  const design = background === null ? like : null;
  const able = itemsOf(entity, 'disguise').filter(({ fitting }) =>
    canClaim(fitting.gear, entity.design, design, background),
  );
  const source = able.find((item) => isWorking(entity, item)) ?? able[0];
  if (!source) return null;
  const rock = background === null ? null : named(theatre.backgrounds, background).name;
  const { bandwidth } = source.fitting.gear;
  const shapesLight = bandwidth !== undefined && rock === null;
  const envelope = shapesLight
    ? envelopeOfShip(design ?? entity.design, design?.hull ?? 'any', theatre.rules)
    : bandwidth
      ? envelopeOfChunk(theatre.rules)
      : WIDE_ENVELOPE;
  return {
    allegiance: rock === null ? claimedAllegiance(deception, theatre) : 'neutral',
    type: rock ?? claimedType(deception),
    name: rock ?? deception.name ?? entity.truth.name,
    design,
    background,
    items: itemClaims(entity, deception, design, theatre),
    liedAbout: entity.items.filter(
      ({ fitting }) => deception.items?.has(fitting.id) || deception.items?.has(fitting.kind),
    ),
    squawks: rock === null && deception.iff !== undefined,
    aisType: deception.ais ?? null,
    lightsType: deception.lights ?? null,
    source,
    envelope,
    mostThrottle: shapesLight ? throttleWithin(design ?? entity.design, entity.design) : 1,
    shapesLight,
    arcDeg: source.fitting.gear.arcDeg,
    masking: Infinity,
    facade: null,
  };
}

/** The claim is made for as long as its gear works, has power and is under its rated temperature. */
export function runDisguise(world: World, entity: Entity): void {
  const { disguise } = entity;
  if (!disguise) return;
  const { source } = disguise;
  const { masking } = source.fitting.gear;
  const isCool = checkRating(world, entity, source);
  source.duty = Number(isCool);
  disguise.masking = masking ? evaluate(masking, source) : Infinity;
  const claim = isCool && isWorking(entity, source) && source.supply > 0 ? disguise : null;
  if (claim !== entity.claim && entity.status === 'present')
    record(world, { type: 'disguise', entity, isActive: claim !== null });
  entity.claim = claim;
}

/** `like` is the design to pass for, where that is not one of the theatre's own. */
export function setDisguise(world: World, entity: Entity, deception: Deception | null, like?: Design): void {
  const { theatre } = world;
  if (entity.disguise) entity.disguise.source.duty = 0;
  entity.disguise = deception && composeClaim(entity, deception, theatre, like);
  entity.claim = entity.disguise;
  runDisguise(world, entity);

  if (entity.disguise) world.liars.add(entity);
  if (entity.helm?.coasts)
    entity.helm.throttle = Math.min(entity.helm.orderedThrottle, entity.disguise?.mostThrottle ?? 1);
  touch(world, entity);
}

/** The gear that an item appears to be when it is used. */
export const claimedClass = ({ claim }: Entity, item: Item): Gear =>
  claim?.items.get(item) ?? item.fitting.gear;
