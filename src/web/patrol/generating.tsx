/** Runs the generator for a page, and shows how it is getting on. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadGenerated, type Generate, type Request } from '../../campaign/offers.js';
import { sourceOf } from '../../content/read/source.js';
import { generateInWorker } from '../generator/client.js';
import { Generating } from '../generator/generating.js';
import type { Progress } from '../generator/messages.js';
import type { Source } from '../protocol.js';
import type { Occasion } from '../storage/origin.js';
import { Fault, useWork } from './frame.js';

/** Whatever is being generated is stopped when the page goes. */
export function useGenerator(): { generate: Generate; progress: JSX.Element } {
  const [progress, setProgress] = useState<Progress>();
  const [stop] = useState(() => new AbortController());
  useEffect(() => () => stop.abort(), []);
  return {
    generate: (request) =>
      generateInWorker(request, setProgress, stop.signal).finally(() => setProgress(undefined)),
    progress: <Generating progress={progress} />,
  };
}

export function MakeAndOpen({
  request,
  occasion,
  onOpen,
}: {
  request: Request;
  occasion: Occasion;
  onOpen: (source: Source) => void;
}): JSX.Element {
  const { generate, progress } = useGenerator();
  const done = useWork(async () => {
    const prepared = sourceOf(loadGenerated(await generate(request)));
    onOpen({ prepared, seed: null, origin: { provenance: 'played', occasion } });
  });
  return done instanceof Error ? <Fault text={done.message} /> : progress;
}
