/** `horizon run`, for a campaign. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { playBots } from '../../bots/bot.js';
import { playTour, type Commander } from '../../campaign/play-tour.js';
import { carryAfter, pointsOf, scoreOf, type Leg } from '../../campaign/tour.js';
import type { Campaign } from '../../content/schema/campaign.js';
import { OWNSHIP } from '../../content/schema/common.js';
import { quote } from '../../content/suggest.js';
import { play, type Plan } from '../../explore/run.js';
import { createGame, type Game } from '../../game/game.js';
import { generateMission } from '../../generate/generate.js';
import { counted, formatClock } from '../../math/format.js';
import { describeConduct } from '../../picture/words.js';
import { planOf, type AutoName } from '../auto-player.js';
import { isFolder, stemOf } from '../files.js';
import { blamingBots, findBot, openBots, type BotFiles } from '../open-bot.js';
import { openScript } from '../run.js';
import { InputError, print, printJson, throwAsInputError, warn } from '../terminal.js';
import { openCampaign } from './campaign-file.js';

export interface RunCampaignOptions {
  readonly seed?: string;
  /** A folder. */
  readonly script?: string;
  /** Each from 1. */
  readonly choose?: readonly number[];
  /** A bot. */
  readonly player?: string;
  readonly auto?: AutoName;
  readonly json?: boolean;
}

function describeLeg(campaign: Campaign, leg: Leg): string[] {
  const { earned, penalty } = pointsOf(campaign, leg);
  return [
    `${leg.step}: ${leg.title}. ${leg.outcomeTitle} (${leg.outcome}), rated ${leg.rating} at ${formatClock(leg.timeS)}, for ${counted(earned - penalty, 'point')}.`,
    ...(leg.conduct.length > 0 ? describeConduct(leg.conduct).map((line) => `  ${line}`) : []),
  ];
}

export async function runCampaign(
  file: string,
  { seed = '1', script: folder, choose = [], player, auto = 'idle', json }: RunCampaignOptions,
): Promise<void> {
  const opened = openCampaign(file);
  const { campaign } = opened;
  const scriptFileOf = (mission: string): string => join(folder ?? '', `${stemOf(mission)}.script.json`);
  if (
    folder !== undefined &&
    !(isFolder(folder) && [...opened.missions.keys()].map(scriptFileOf).some(existsSync))
  )
    throw new InputError([
      `For a campaign, --script names a folder that holds NAME.script.json for a mission NAME.json. ${folder} holds none.`,
    ]);

  const botFiles: BotFiles = player === undefined ? {} : { [OWNSHIP]: findBot(player) };
  const bots = await openBots(botFiles);

  const commander: Commander = {
    choose({ id, missions }, done) {
      const number = choose[done] ?? 1;
      if (number <= missions.length) return number - 1;
      throw new InputError([
        `--choose asks for mission ${number} of the step ${quote(id)}, which has ${counted(missions.length, 'mission')}.`,
      ]);
    },
    play({ offer: { file: name }, mission, seed: dice }) {
      const by = (plan: Pick<Plan, 'player' | 'script'>): Game =>
        play(mission, { seed: dice, deal: null, ...plan }).game;
      if (folder !== undefined && name !== undefined && existsSync(scriptFileOf(name)))
        return by({ script: openScript(scriptFileOf(name), mission) });
      if (player !== undefined) {
        const game = createGame(mission, { seed: dice });
        blamingBots(Object.values(botFiles), () => playBots(game, bots));
        return game;
      }
      return by(planOf(auto, mission));
    },
    onLeg(leg, { isUnproved }) {
      if (isUnproved)
        warn([`No fair mission was found for the step ${quote(leg.step)} with the ship as she then was.`]);
      if (!json) print(describeLeg(campaign, leg));
    },
  };
  const { legs, ending } = await playTour(opened, seed, commander, generateMission).catch(throwAsInputError);
  const score = scoreOf(campaign, legs);
  if (json)
    printJson({
      campaign: campaign.title,
      seed,
      ending: ending.id,
      score,
      legs,
      carry: carryAfter(campaign, legs),
    });
  else print(['', `${ending.title} (${ending.id}), with ${counted(score, 'point')}. Seed ${seed}.`]);
}
