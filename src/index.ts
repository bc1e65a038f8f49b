export type { Diagnostic } from './content/diagnostic.js';
export type { LoadedMission } from './content/read/load-mission.js';
export { loadScript } from './content/read/load-script.js';
export type { Mission } from './content/model/mission.js';
export type { Carry } from './content/schema/carry.js';
export type { Difficulty } from './content/schema/difficulty.js';
export type { Script } from './content/schema/script.js';
export {
  loadMission,
  loadTheatre,
  type MissionOptions,
  type TheatreOptions,
} from './content/read/shipped.js';

export type { Theatre } from './content/model/theatre.js';
export type { Debrief } from './game/debrief.js';
export { createGame, type Game } from './game/game.js';
export type { GameOptions } from './game/prepare.js';
export type { GameSeat } from './game/seat.js';
export type { LegalOrder } from './sim/command/orders/legal.js';
export type { Result } from './game/result.js';
export type * from './picture/types.js';
export { toAcmi, type AcmiView } from './recording/acmi.js';
export { packRecording, RecordingError, unpackRecording } from './recording/file.js';
export type { Log, Recording } from './recording/format.js';
export { recordGame, type RecordedGame, type RecordingOptions } from './recording/recorder.js';
export { replay, type Difference, type Replay, type ReplayOptions } from './recording/replay.js';
export { momentOf, type Sighted } from './recording/seek.js';
export { explore, type ExploreOptions } from './explore/explore.js';
export { generateMission, GeneratorError, type GenerateOptions, type Progress } from './generate/generate.js';
export type { Report } from './explore/report.js';
export type { RefitOffer } from './content/schema/refit.js';
export { refitShip, type RefitOrders, type Refitted } from './refit/refit-ship.js';
export type { Trial } from './refit/trial.js';
export { BotError, playBots, type Bot, type BotTools, type PlayBotsOptions, type Turn } from './bots/bot.js';
export { duel, type DuelOptions, type DuelReport } from './bots/duel.js';
export { ACTIONS } from './agent/actions.js';
export { createAgent, type Agent, type Observed } from './agent/agent.js';
export {
  createEnvironment,
  type Environment,
  type EnvironmentOptions,
  type Transition,
} from './agent/environment.js';
export { FEATURES } from './agent/observation.js';
