// The one door from the tests to the engine's insides. Prefer the public API in src/index.ts wherever it can show the rule.
export { blankFor, converted } from '../../src/authoring/blanks.js';
export { helpAt, offersAt } from '../../src/authoring/complete.js';
export { applied, insertAt, removeAt, setAt } from '../../src/authoring/edits.js';
export { fieldAt, keysOf, resolved, variantTagged } from '../../src/authoring/fields.js';
export { versionOf } from '../../src/authoring/file-api.js';
export { inspect } from '../../src/authoring/inspect.js';
export { plainOf, restored } from '../../src/authoring/line-ends.js';
export { edgesThrough } from '../../src/authoring/edges.js';
export { idsIn } from '../../src/authoring/names.js';
export { outlineOf, shippedTermsFor } from '../../src/authoring/outline.js';
export { reachesOf, reachesOfPart } from '../../src/authoring/reaches.js';
export { withDetours } from '../../src/authoring/legs.js';
export {
  clearPlace,
  extending,
  flagPartsOf,
  moving,
  movingInDeal,
  partsOf,
  targetedBehaviorOf,
} from '../../src/authoring/parts.js';
export { rehearse } from '../../src/authoring/rehearsal.js';
export { declarationAt, startRenaming } from '../../src/authoring/rename.js';
export { edgesOf } from '../../src/authoring/story-graph.js';
export { withOnlyNeeded } from '../../src/authoring/needed-files.js';
export { membersOf, wordsAt } from '../../src/authoring/tree.js';
export { PROTOCOL_VERSION } from '../../src/cli/agent/requests.js';
export { FINDING_CODES, WARNING_CODES } from '../../src/content/codes.js';
export { buildJsonSchemas } from '../../src/content/json-schema.js';
export {
  allowsGear,
  canClaim,
  envelopeOfChunk,
  envelopeOfShip,
  isBroken,
  limitsOf,
  throttleWithin,
  WIDE_ENVELOPE,
} from '../../src/content/model/envelope.js';
export { buildHull } from '../../src/content/model/hull.js';
export { generateLoadout, hasController } from '../../src/content/model/loadout.js';
export { evaluate, performanceAt } from '../../src/content/model/stat.js';
export { diagnosticsOf } from '../../src/content/read/json/document.js';
export { parseSyntax } from '../../src/content/read/json/syntax.js';
export { loadPins } from '../../src/content/read/load-pins.js';
export { checkShared } from '../../src/content/read/load-shared.js';
export { shippedTheatres } from '../../src/content/read/shipped-theatres.js';
export { LIMITS } from '../../src/content/schema/limits.js';
export { PAYLOADS } from '../../src/content/schema/order.js';
export { begin, play } from '../../src/explore/run.js';
export { wrap } from '../../src/game/game.js';
export { prepare } from '../../src/game/prepare.js';
export { tickGame } from '../../src/game/tick.js';
export { bearingDeg, courseOf, headingOf, isInArc } from '../../src/math/angles.js';
export { clarityAlong, discsAround, discsOf, packDiscs } from '../../src/math/clouds.js';
export { diceFor, pickWeighted } from '../../src/math/dice.js';
export {
  formatBearing,
  formatClock,
  formatList,
  formatNm,
  formatTrack,
  formatWait,
} from '../../src/math/format.js';
export { closestApproach, distanceNm, wrapDegrees } from '../../src/math/geometry.js';
export { pointFromDegrees } from '../../src/math/globe.js';
export { buildLand } from '../../src/math/land/land.js';
export { entersLand, runToShoreNm } from '../../src/math/land/legs.js';
export { planRoute } from '../../src/math/land/route.js';
export { isAshore, shoreDistanceNm } from '../../src/math/land/shore.js';
export { isHidden, sightMarginNm } from '../../src/math/land/sight.js';
export { nearestWater } from '../../src/math/land/water.js';
export {
  copyUnfrozen,
  deepFreeze,
  digest,
  readyForFractions,
  withEveryKey,
} from '../../src/math/plain-data.js';
export { sum } from '../../src/math/scalar.js';
export { distanceOutsideNm } from '../../src/math/shapes.js';
export { secondsToTicks } from '../../src/math/units.js';
export { PREDICATES } from '../../src/narrative/conditions/predicates.js';
export { createState } from '../../src/narrative/create-state.js';
export { buildPicture } from '../../src/picture/picture.js';
export { withoutRepeats } from '../../src/picture/repeats.js';
export { extendTrails } from '../../src/picture/trails.js';
export { describeEvent } from '../../src/picture/words.js';
export { record } from '../../src/recording/recorder.js';
export { beliefAt, beliefBehind, branchTimeAt, placeAt } from '../../src/recording/seek.js';
export { splash, strike } from '../../src/sim/combat/damage.js';
export { abort, flyMissiles } from '../../src/sim/combat/missiles.js';
export { rollShot } from '../../src/sim/combat/resolve.js';
export { flyRounds } from '../../src/sim/combat/rounds.js';
export { bears } from '../../src/sim/combat/solution/arc.js';
export {
  burstOf,
  enduranceTicks,
  flightTicks,
  shotSpeedKt,
} from '../../src/sim/combat/solution/endurance.js';
export { facingCells, footprintOf, inGrid } from '../../src/sim/combat/solution/footprint.js';
export { predictIntercept } from '../../src/sim/combat/solution/intercept.js';
export { landingCell, onHullShare } from '../../src/sim/combat/solution/kernel.js';
export { chanceOf, deviationFactor, factorsOf, sensorFactor } from '../../src/sim/combat/solution/odds.js';
export { fireSalvo } from '../../src/sim/combat/trigger.js';
export { submit } from '../../src/sim/command/execute/submit.js';
export { requestFor } from '../../src/sim/command/orders/gate.js';
export { parseOrder } from '../../src/sim/command/orders/parse.js';
export { think } from '../../src/sim/command/tactics/captain.js';
export { situationOf } from '../../src/sim/seats.js';
export { judge } from '../../src/sim/sensing/deception/judge.js';
export { findDoubles, findSubject, seekerGain, seekersViewOf } from '../../src/sim/sensing/detect/seeker.js';
export { sense } from '../../src/sim/sensing/sense.js';
export { deploy } from '../../src/sim/world/bodies.js';
export { fixOf } from '../../src/sim/world/entity.js';
export { addHeat, conduct, temperatureOf, warmBy } from '../../src/sim/world/plant/heat.js';
export { coolFins, dutyOfRadiator, pump } from '../../src/sim/world/plant/radiators.js';
export { parry } from '../../src/sim/world/shields.js';
export { setDisguise } from '../../src/sim/world/signature/disguise.js';
export { jammingOn } from '../../src/sim/world/signature/jamming.js';
export { shine, visibilityOf } from '../../src/sim/world/signature/light.js';
export { switchGear } from '../../src/sim/world/switches.js';
export { vent } from '../../src/sim/world/vapour.js';
export { destroy } from '../../src/sim/world/world.js';
export { damageZone } from '../../src/sim/world/zones.js';
export { altitudeAt } from '../../src/recording/seek.js';
export { createMissionCache } from '../../src/cli/mission-cache.js';
export { fileFor } from '../../src/web/worker/downloads.js';
export { handlesOf } from '../../src/web/editor/plan.js';
export { planOf } from '../../src/web/editor/plan.js';
export { withIncluded } from '../../src/authoring/needed-files.js';
export { gearKind } from '../../src/content/schema/gear.js';
export { setLock } from '../../src/sim/sensing/detect/locks.js';
export { updateFixes } from '../../src/sim/sensing/tracks/fixes.js';
export { exploreCampaign } from '../../src/campaign/explore-campaign.js';
export { loadCampaign, packOf } from '../../src/campaign/load-campaign.js';
export { carriedInto, makeReady, offerOf } from '../../src/campaign/offers.js';
export { playTour } from '../../src/campaign/play-tour.js';
export { budgetAfter, carryAfter, lossLimitAfter, scoreOf } from '../../src/campaign/tour.js';
export { withCarry } from '../../src/content/model/carry.js';
export { loadCarry } from '../../src/content/read/load-carry.js';
export { carryOf } from '../../src/game/carry.js';
export { costOf } from '../../src/refit/bill.js';
export { carryOfPlan } from '../../src/refit/carry.js';
export { fitGear, layOut, moveTool, remove, turnTool } from '../../src/refit/placing.js';
export { unchanged } from '../../src/refit/plan.js';
export { openYard } from '../../src/refit/yard.js';
export { TELLS } from '../../src/content/schema/tell.js';
export { checkGenerator } from '../../src/generate/check-generator.js';
export { createDealer } from '../../src/generate/deck.js';
export { testForDisarmed } from '../../src/generate/disarmed.js';
export { drawMission } from '../../src/generate/draw.js';
export { testForLoss } from '../../src/generate/lost.js';
export { prove, tryToWin } from '../../src/generate/prove.js';
export { readGenerator } from '../../src/generate/read-generator.js';
export { winningRunOf } from '../../src/recording/winning-run.js';
