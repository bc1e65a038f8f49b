/** Generates one mission, off the page's thread. */
import { generateMission } from '../../generate/generate.js';
import type { Reply, Wanted } from './messages.js';

const post = (reply: Reply): void => postMessage(reply);

addEventListener('message', ({ data }: MessageEvent<Wanted>) => {
  generateMission({ ...data, onProgress: (progress) => post({ type: 'progress', progress }) }).then(
    (text) => post({ type: 'done', text }),
    (thrown: unknown) =>
      post({ type: 'failed', name: (thrown as Error).name, message: (thrown as Error).message }),
  );
});
