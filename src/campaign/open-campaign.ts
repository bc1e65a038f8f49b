import type { Path } from '../content/diagnostic.js';
import type { Mission } from '../content/model/mission.js';
import type { Campaign, Choice, Step } from '../content/schema/campaign.js';

/** A campaign with the files that it names. */
export interface OpenCampaign {
  readonly campaign: Campaign;
  /** By file name. */
  readonly missions: ReadonlyMap<string, Mission>;
  /** The texts of the author's own generators, by file name. */
  readonly generators: ReadonlyMap<string, string>;
}

interface Listed extends Choice {
  readonly step: Step;
  readonly path: Path;
}

/** Every step's missions, each with its place in the file. */
export const choicesOf = ({ steps }: Campaign): Listed[] =>
  steps.flatMap((step, stepIndex) =>
    step.missions.map((choice, index) => ({
      ...choice,
      step,
      path: ['steps', stepIndex, 'missions', index],
    })),
  );
