import type { Progress, Reply, Wanted } from './messages.js';

/** The text of a proved mission. It rejects with an Error whose message is for the player, or with the signal's reason. */
export function generateInWorker(
  wanted: Wanted,
  onProgress?: (progress: Progress) => void,
  signal?: AbortSignal,
): Promise<string> {
  if (signal?.aborted) return Promise.reject(signal.reason as Error);
  const worker = new Worker(new URL('./generator-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<string>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
    worker.addEventListener('error', ({ message }) =>
      reject(
        new Error(message || 'The generator could not be loaded. Check the connection, and reload the page.'),
      ),
    );
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (data.type === 'progress') onProgress?.(data.progress);
      else if (data.type === 'done') resolve(data.text);
      else reject(Object.assign(new Error(data.message), { name: data.name }));
    });
    worker.postMessage(wanted);
  }).finally(() => worker.terminate());
}
