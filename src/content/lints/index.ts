import { misusedRoles } from './roles.js';
import { warning } from '../diagnostic.js';
import { quote } from '../suggest.js';
import { brokenPlaceholders } from './braces.js';
import { choiceWithoutFocus, choiceWithoutGate, noGeometry, unspokenContact } from './coupling.js';
import { impossibleFlagValues, releaseOfNobody, unreadFlags, unsetFlags } from './flags.js';
import { spokenFigures } from './figures.js';
import { noWeapon, outOfTime } from './objectives.js';
import { unreachable } from './reachability.js';
import { neverSensed, overLand } from './routes.js';
import { maybeUndetected } from './undetected.js';
import type { DraftLint, Lint, Lints } from './lint.js';
import { blindCaptain, gapsInFits, untellableStory } from './outfit.js';
import { integrityTooHigh, missingAltitude, tooManyChunks, tooManyPlants } from './theatre-fit.js';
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

const DRAFT_LINTS: readonly DraftLint[] = [missingAltitude, integrityTooHigh, tooManyPlants, trueTypeSpoken];

const WHOLE_LINTS: readonly Lint[] = [
  tooManyChunks,
  misusedRoles,
  gapsInFits,
  blindCaptain,
  untellableStory,
  idDiffersFromStem,
  unsetFlags,
  unreadFlags,
  impossibleFlagValues,
  releaseOfNobody,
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
  outOfTime,
  noWeapon,
  neverSensed,
  overLand,
];

export const LINTS: Lints = { draft: DRAFT_LINTS, whole: WHOLE_LINTS };
