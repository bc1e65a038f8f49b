/** Runs trials off the page's thread, since one plays half an hour of the game. */
import { withCarry } from '../../content/model/carry.js';
import type { Mission } from '../../content/model/mission.js';
import { loadSource, type MissionSource } from '../../content/read/source.js';
import type { Carry } from '../../content/schema/carry.js';
import { trialOf } from '../../refit/trial.js';

let mission: Mission | undefined;

addEventListener('message', ({ data }: MessageEvent<{ source: MissionSource } | { carry: Carry }>) => {
  if ('source' in data) ({ mission } = loadSource(data.source, null));
  else if (mission) postMessage(trialOf(withCarry(mission, data.carry)));
});
