/** What can be downloaded of a game, and under what name. */
const ENDINGS = {
  recording: 'horizon',
  script: 'script.json',
  mission: 'mission.json',
  carry: 'carry.json',
  truth: 'truth.txt.acmi',
  belief: 'belief.txt.acmi',
};

export type Download = keyof typeof ENDINGS;

/** The name never starts with a dash, which a command would take for an option. */
export function fileNameFor(missionId: string, what: Download): string {
  const stem = missionId.replace(/[^\p{L}\p{N}-]+/gu, '-').replace(/^-+/, '');
  return `${stem || 'mission'}.${ENDINGS[what]}`;
}
