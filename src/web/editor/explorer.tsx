/** Runs the explorer in a worker, and shows who won, what was never reached, and a witness for each outcome. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Take } from '../../authoring/rehearsal.js';
import type { Report } from '../../explore/report.js';
import { counted } from '../../math/format.js';
import { Control } from '../ui/control.js';
import type { MissionFiles } from '../mission-files.js';
import type { EditorModel } from './editor-model.js';
import { startWorker, type EditorWorker } from './start-worker.js';

const RUNS = 20;
const STAGES: Readonly<Record<string, string>> = {
  players: 'Playing',
  search: 'Searching for what is unreached',
  witnesses: 'Shortening the witnesses',
};

const share = (count: number | undefined, runs: number): string =>
  count ? `${Math.round((100 * count) / runs)}%` : '·';

function Results({
  report: { players, outcomes },
  onWatch,
}: {
  report: Report;
  onWatch: (take: Take) => void;
}): JSX.Element {
  const columns = Object.entries(players);
  return (
    <table aria-label="Outcomes">
      <thead>
        <tr>
          {['Outcome', ...Object.keys(players), 'Witness'].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(outcomes).map(([id, { rating, reached, witness }]) => (
          <tr key={id}>
            <th scope="row">
              {id} <small>{rating}</small>
            </th>
            {columns.map(([name, { runs, outcomes: counts }]) => (
              <td key={name}>{share(new Map(Object.entries(counts)).get(id), runs)}</td>
            ))}
            <td>
              {witness ? (
                <button
                  type="button"
                  class="link"
                  aria-label={`Watch ${id}`}
                  onClick={() => onWatch({ ...witness, time: Infinity })}
                >
                  Watch
                </button>
              ) : (
                !reached && <span class="unknown">not reached</span>
              )}
            </td>
          </tr>
        ))}
        <tr>
          <th scope="row">Wins</th>
          {columns.map(([name, { runs, wins }]) => (
            <td key={name}>{share(wins, runs)}</td>
          ))}
          <td />
        </tr>
      </tbody>
    </table>
  );
}

export function Explorer({
  model,
  playable,
  onWatch,
}: {
  model: EditorModel;
  playable: () => MissionFiles | undefined;
  onWatch: (files: MissionFiles, take: Take) => void;
}): JSX.Element {
  const worker = useRef<EditorWorker>(undefined);
  const progress = useSignal<{ stage: string; done: number; of: number } | null>(null);

  function start(): void {
    const files = playable();
    if (!files) return;
    progress.value = { stage: 'players', done: 0, of: 1 };
    worker.current = startWorker((reply) => {
      if (reply.type === 'exploring') return void (progress.value = reply);
      if (reply.type === 'explored') model.explored.value = { report: reply.report, files };
      if (reply.type === 'failed') model.notice.value = reply.message;
      progress.value = null;
      worker.current?.terminate();
    });
    worker.current.send({ type: 'explore', files, runs: RUNS });
  }

  const explored = model.explored.value;
  const count = explored?.report.findings.length ?? 0;
  return (
    <div class="explorer">
      <p class="faded">
        Four automatic players play it {RUNS} times each. Then a search goes after each outcome, line and
        option that they missed.
      </p>
      <div class="buttons">
        {progress.value ? (
          <Control label="Stop" onPress={() => worker.current?.send({ type: 'stop' })} />
        ) : (
          <Control label="Run the explorer" onPress={start} />
        )}
        {progress.value && (
          <label>
            {STAGES[progress.value.stage]} <progress max={progress.value.of} value={progress.value.done} />
          </label>
        )}
      </div>
      {explored && (
        <>
          <p role="status">
            {count === 0 ? 'No findings.' : `${counted(count, 'finding')}.`}
            {explored.report.interrupted && ' It was stopped early, so more may be reachable.'}
            {!model.isExplored.value && (
              <span class="unknown">
                {' '}
                The mission has changed since. Run it again to see what still holds.
              </span>
            )}
          </p>
          <Results report={explored.report} onWatch={(take) => onWatch(explored.files, take)} />
          {count > 0 && (
            <ul aria-label="Findings" class={model.isExplored.value ? '' : 'faded'}>
              {explored.report.findings.map(({ code, message }, index) => (
                <li key={index}>
                  {message} <small>{code}</small>
                </li>
              ))}
            </ul>
          )}
        </>
      )}
    </div>
  );
}
