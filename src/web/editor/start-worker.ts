import type { Reply, Request } from './messages.js';

export interface EditorWorker {
  readonly send: (request: Request) => void;
  readonly terminate: () => void;
}

/** If it dies, that is heard as `failed`. */
export function startWorker(hear: (reply: Reply) => void): EditorWorker {
  const worker = new Worker(new URL('./editor-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => hear(data));
  worker.addEventListener('error', ({ message }) =>
    hear({
      type: 'failed',
      message: message || 'The engine could not be loaded. Reload the page.',
      hasRecording: false,
    }),
  );
  return { send: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
}
