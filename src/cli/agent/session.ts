/** The games of one `horizon agent` process, and the reply to each request. */
import { version } from '../../../package.json' with { type: 'json' };
import { ACTIONS } from '../../agent/actions.js';
import { createEnvironment, type Environment, type Transition } from '../../agent/environment.js';
import { FEATURES } from '../../agent/observation.js';
import { RECORDING } from '../output-kinds.js';
import { saveRecording } from '../save-recording.js';
import { InputError } from '../terminal.js';
import { createMissionOpener } from './missions.js';
import { PROTOCOL_VERSION, type Request } from './requests.js';

interface OpenGame {
  readonly environment: Environment;
  readonly encoding: Request<'reset'>['encoding'];
  readonly files: readonly string[];
}

const encode = (numbers: Float32Array | Uint8Array, { encoding }: OpenGame): string | number[] =>
  encoding === 'json'
    ? Array.from(numbers)
    : Buffer.from(numbers.buffer, numbers.byteOffset, numbers.byteLength).toString('base64');

/** The seed and the deal are told only when no seat can use them any more. */
function endingOf({ game }: Environment): object {
  const { ended, reason, outcome, rating, seed, deal } = game.result();
  return { ended, reason, outcome, rating, seed, deal };
}

function replyWith(transitions: Readonly<Record<string, Transition>>, open: OpenGame): object {
  const { environment } = open;
  const seats: Record<string, object> = {};
  for (const [name, each] of Object.entries(transitions)) {
    const { tracks, reward, terminated, truncated, refusal } = each;
    const [observation, mask] = [encode(each.observation, open), encode(each.mask, open)];
    seats[name] = { observation, mask, tracks, reward, terminated, truncated, refusal };
  }
  return {
    time: environment.game.time(),
    seats,
    ending: environment.isDone() ? endingOf(environment) : null,
  };
}

function actionsIn({ action, actions }: Request<'step'>, { agents }: Environment): Record<string, number> {
  if (action === undefined) return actions ?? {};
  const [only, ...others] = Object.keys(agents);
  if (only === undefined || others.length > 0 || actions)
    throw new InputError([
      'Give "actions", with one for each seat. "action" alone is for a game with one seat.',
    ]);
  return { [only]: action };
}

/** The function throws an InputError or a RangeError for a request that is at fault, and then nothing has changed. */
export function createSession(): (request: Request) => object | Promise<object> {
  const games = new Map<number, OpenGame>();
  const openMission = createMissionOpener();

  function gameOf({ game }: { readonly game: number }): OpenGame {
    const open = games.get(game);
    if (!open) throw new InputError([`Game ${game} is not open. Start it with "reset".`]);
    return open;
  }

  async function reset(request: Request<'reset'>): Promise<object> {
    const { game, encoding, seed, deal, difficulty, seats, stepSeconds, maxSeconds, record } = request;
    const { mission, files } = await openMission(request);
    const environment = createEnvironment(mission, {
      seed,
      deal,
      difficulty,
      seats,
      stepSeconds,
      maxSeconds,
      record,
    });
    const open = { environment, encoding, files };
    games.set(game, open);
    const slots = Object.entries(environment.agents).map(([name, agent]) => [name, agent.slots] as const);
    return { ...replyWith(environment.start, open), slots: Object.fromEntries(slots) };
  }

  async function save({ environment, files }: OpenGame, path: string): Promise<object> {
    const recording = environment.recording();
    if (!recording)
      throw new InputError(['This game is not being recorded. Reset it with "record" set to true.']);
    await saveRecording(recording, { path, kind: RECORDING, inputs: files });
    return { file: path };
  }

  return (request) => {
    switch (request.op) {
      case 'version':
        return { version: PROTOCOL_VERSION, package: version, features: FEATURES, actions: ACTIONS };
      case 'reset':
        return reset(request);
      case 'step': {
        const open = gameOf(request);
        return replyWith(open.environment.step(actionsIn(request, open.environment)), open);
      }
      case 'picture':
        return { picture: gameOf(request).environment.game.seat(request.seat).picture() };
      case 'result':
        return { result: { ...gameOf(request).environment.game.result() } };
      case 'save':
        return save(gameOf(request), request.file);
      case 'close':
        return { closed: games.delete(request.game) };
    }
  };
}
