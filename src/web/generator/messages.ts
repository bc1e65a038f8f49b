/** All that passes between the page and the worker that generates a mission. */
import type { GenerateOptions, Progress } from '../../generate/generate.js';

export type { Progress };
export type Wanted = Omit<GenerateOptions, 'onProgress'>;

export type Reply =
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'done'; readonly text: string }
  | { readonly type: 'failed'; readonly name: string; readonly message: string };
