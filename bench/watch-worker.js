/** Runs in the page. It holds the pace, answers the crew, and adds up how far the clock gets while it runs at that pace. */
export function watchWorker() {
  const tally = (globalThis.tally = {
    compression: 1,
    time: 0,
    missionS: 0,
    realMs: 0,
    frames: 0,
    tracks: 0,
  });
  const count = () => requestAnimationFrame(count) && tally.frames++;
  count();
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      let last;
      this.addEventListener('message', ({ data: { frame } }) => {
        if (!frame || frame.pace.paused) return;
        const { picture, pace } = frame;
        const now = { ms: performance.now(), time: picture.time };
        tally.time = picture.time;
        const isSteady = pace.compression === tally.compression && picture.status === 'running';
        if (isSteady && last)
          [tally.missionS, tally.realMs] = [
            tally.missionS + now.time - last.time,
            tally.realMs + now.ms - last.ms,
          ];
        [last, tally.tracks] = [isSteady ? now : undefined, picture.tracks.length];
        const option = picture.dialogue?.options.find(({ refusal }) => !refusal);
        if (option)
          this.postMessage({
            type: 'order',
            isConfirmed: true,
            order: { intent: 'dialogue:choose', payload: { optionId: option.id } },
          });
        if (pace.compression !== tally.compression)
          this.postMessage({ type: 'pace', pace: { compression: tally.compression } });
      });
    }
  };
}
