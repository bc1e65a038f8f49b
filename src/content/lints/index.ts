import { misusedRoles } from './roles.js';
import { hasErrors, warning } from '../diagnostic.js';
import { quote } from '../suggest.js';
import { brokenPlaceholders } from './braces.js';
import { choiceWithoutFocus, choiceWithoutGate, noGeometry, unspokenContact } from './coupling.js';
import { impossibleFlagValues, releaseOfUnknownContact, unreadFlags, unsetFlags } from './flags.js';
import { eventLoops } from './event-loops.js';
import { groupNamedAsContact, groupTooSmall } from './groups.js';
import { spokenOrders } from './spoken-orders.js';
import { spokenFigures } from './figures.js';
import { noWeapon, outOfTime } from './objectives.js';
import { unreachable } from './reachability.js';
import { faultyRefit } from './refit.js';
import { overLand } from './land.js';
import { noLineOfFire, oddAltitude, offLand } from './placement.js';
import { laneWithoutCorridor, neverSensed } from './routes.js';
import { maybeUndetected } from './undetected.js';
import type { PartialLint, Lint, Lints } from './lint.js';
import { captainWithoutDesign, gapsInFits, impossibleDisguise, unfitCaptain, wrongDomain } from './outfit.js';
import {
  integrityTooHigh,
  missingAltitude,
  tooManyChunks,
  tooManyShipsWithHeat,
  unusedEnvironment,
} from './theatre-fit.js';
import { nameGivesAway, trueAllegianceSpoken, trueTypeSpoken } from './truth-leak.js';

const idDiffersFromStem: Lint = ({ meta }, { stem }) =>
  stem === undefined || stem.normalize() === meta.id
    ? []
    : [
        warning(
          'fileName',
          ['meta', 'id'],
          `The id is ${quote(meta.id)}, but the file is named ${quote(stem)}. Make them the same.`,
        ),
      ];

const PARTIAL_LINTS: readonly PartialLint[] = [
  missingAltitude,
  integrityTooHigh,
  tooManyShipsWithHeat,
  trueTypeSpoken,
];

/** Those that can find an error. They are all that a mission needs to pass before it is played. */
export const ERROR_LINTS: Lints = {
  partial: PARTIAL_LINTS,
  whole: [
    tooManyChunks,
    misusedRoles,
    groupNamedAsContact,
    gapsInFits,
    faultyRefit,
    captainWithoutDesign,
    impossibleDisguise,
    laneWithoutCorridor,
  ],
};

const WARNING_LINTS: readonly Lint[] = [
  groupTooSmall,
  idDiffersFromStem,
  unsetFlags,
  unreadFlags,
  impossibleFlagValues,
  releaseOfUnknownContact,
  brokenPlaceholders,
  trueAllegianceSpoken,
  nameGivesAway,
  noGeometry,
  choiceWithoutFocus,
  choiceWithoutGate,
  unspokenContact,
  spokenFigures,
  maybeUndetected,
  unreachable,
  eventLoops,
  spokenOrders,
  outOfTime,
  noWeapon,
  neverSensed,
  overLand,
  unusedEnvironment,
  unfitCaptain,
  wrongDomain,
  offLand,
  oddAltitude,
  noLineOfFire,
];

/** An error from one of these would go unseen by whatever runs only `ERROR_LINTS`. */
const findWarnings: Lint = (mission, context) => {
  const problems = WARNING_LINTS.flatMap((lint) => lint(mission, context));
  if (hasErrors(problems)) throw new Error('A lint that can find an error belongs in ERROR_LINTS.');
  return problems;
};

export const LINTS: Lints = { partial: PARTIAL_LINTS, whole: [...ERROR_LINTS.whole, findWarnings] };
