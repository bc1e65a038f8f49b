/** The entry of the editor's workers. It loads, lints and plays with the game's own code. */
import { outlineOf, shippedTermsFor } from '../../authoring/outline.js';
import { reachesOfPart } from '../../authoring/reaches.js';
import { rehearse } from '../../authoring/rehearsal.js';
import type { Mission } from '../../content/model/mission.js';
import { loadMission } from '../../content/read/shipped.js';
import { explore } from '../../explore/explore.js';
import { doJob, type DoJob, type Job } from '../../explore/jobs.js';
import { readerBeside, type MissionFiles } from '../mission-files.js';
import type { Reply, Request } from './messages.js';
import { createPlaytestHost, FRESH_TAKE } from './playtest/host.js';

/** A mission with no time limit would be played for a day. */
const LONGEST_PREVIEW_S = 3600;

const post = (reply: Reply): void => postMessage(reply);
const playtest = createPlaytestHost(post);
let lastSound: Mission | undefined;
let isStopped = false;

function open(files: MissionFiles): Mission {
  const { mission, diagnostics } = loadMission(files.text, { readBeside: readerBeside(files) });
  if (!mission) throw new Error(diagnostics[0]?.message);
  return mission;
}

async function search(mission: Mission, runs: number): Promise<void> {
  const report = await explore(mission, {
    runs,
    // Without a turn of the event loop, `stop` would never be heard.
    doJob: ((job: Job) =>
      new Promise((resume) => setTimeout(resume)).then(() => doJob(mission, job))) as DoJob,
    isStopped: () => isStopped,
    onProgress: (stage, done, of) => post({ type: 'exploring', stage, done, of }),
  });
  post({ type: 'explored', report });
}

async function hear(request: Request): Promise<void> {
  switch (request.type) {
    case 'check': {
      const { files, stem } = request;
      const { mission, diagnostics } = loadMission(files.text, { stem, readBeside: readerBeside(files) });
      lastSound = mission ?? lastSound;
      const terms = lastSound?.theatre.vocabulary ?? shippedTermsFor(files.text);
      return post({ type: 'checked', diagnostics, outline: mission && outlineOf(mission), terms });
    }
    case 'rings':
      return post({ type: 'rings', rings: lastSound && reachesOfPart(lastSound, request, request.deal) });
    case 'preview': {
      const take = { ...FRESH_TAKE, deal: request.deal, time: LONGEST_PREVIEW_S };
      const { game } = rehearse(open(request.files), take);
      return post({ type: 'previewed', log: game.recording().log });
    }
    case 'explore':
      return search(open(request.files), request.runs);
    case 'stop':
      return void (isStopped = true);
    case 'rehearse':
      return playtest.begin(open(request.files), request.take);
    default:
      return playtest.hear(request);
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  hear(data).catch((thrown: unknown) =>
    post({ type: 'failed', message: String(thrown), hasRecording: false }),
  );
});
