/** A report as one HTML page that needs no script and no other file. */
import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import type { Mission } from '../../content/model/mission.js';
import type { Report, Results } from '../../explore/report.js';
import { intervalOf } from '../../math/interval.js';
import { isWin } from '../../content/schema/ratings.js';
import { PacingChart, RouteMap } from './charts.js';
import css from './page.css?inline';
import { scriptText } from './script-file.js';
import { describeShare } from './share.js';

function Share({ count, runs }: { count: number; runs: number }): JSX.Element {
  const [least, most] = intervalOf(count, runs);
  if (count === 0) return <td>·</td>;
  return (
    <td class="share" style={{ '--least': `${100 * least}%`, '--most': `${100 * most}%` }}>
      {describeShare(count, runs)}
    </td>
  );
}

function Outcomes({
  title,
  report,
  results,
}: {
  title: string;
  report: Report;
  results: readonly (Results | undefined)[];
}): JSX.Element {
  const countOf = (each: Results | undefined, id: string): number =>
    each && Object.hasOwn(each.outcomes, id) ? (each.outcomes[id] ?? 0) : 0;
  return (
    <table>
      <thead>
        <tr>
          <th>{title}</th>
          {Object.keys(report.players).map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="win">
          <th>Wins</th>
          {results.map((each, index) => (
            <Share key={index} count={each?.wins ?? 0} runs={each?.runs ?? 0} />
          ))}
        </tr>
        {Object.entries(report.outcomes)
          .filter(([id]) => results.some((each) => countOf(each, id) > 0))
          .map(([id, { rating }]) => (
            <tr key={id}>
              <th>
                {id} <small>{rating}</small>
              </th>
              {results.map((each, index) => (
                <Share key={index} count={countOf(each, id)} runs={each?.runs ?? 0} />
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Nodes({
  report: { nodes, runs, outcomes },
  mission,
}: {
  report: Report;
  mission: Mission;
}): JSX.Element {
  const Seen = ({ reached, runs: count }: { reached: boolean; runs: number }): JSX.Element =>
    count > 0 ? (
      <Share count={count} runs={runs.players} />
    ) : (
      <td class={reached ? '' : 'fault'}>{reached ? 'by a script or the search' : 'not reached'}</td>
    );
  const isWon = (id: string): boolean => isWin(outcomes[id]?.rating ?? 'F');
  return (
    <table>
      <thead>
        <tr>
          <th>Node, option</th>
          <th>Seen in</th>
          <th>Leads to</th>
        </tr>
      </thead>
      <tbody>
        {nodes.flatMap((node, index) => [
          <tr key={node.id}>
            <th title={mission.nodes[index]?.text}>{node.id}</th>
            <Seen {...node} />
            <td />
          </tr>,
          ...node.options.map((option) => (
            <tr key={option.id} class="option">
              <th>{option.id}</th>
              <Seen {...option} />
              <td>
                {Object.entries(option.outcomes)
                  .sort(([, a], [, b]) => b - a)
                  .map(([id, count]) => (
                    <span key={id} class={isWon(id) ? 'win' : ''}>
                      {id} {Math.round((100 * count) / option.runs)}%
                    </span>
                  ))}
              </td>
            </tr>
          )),
        ])}
      </tbody>
    </table>
  );
}

function Page({ report, mission }: { report: Report; mission: Mission }): JSX.Element {
  const { title, runs, players, findings, waived, outcomes, interrupted } = report;
  const results = Object.values(players);
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`${title}: explored`}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p>
            {runs.players + runs.bots} runs by players, {runs.pinned} pinned and {runs.search} in the search
            {interrupted && ', and then it was stopped'}. Shares are of the players’ runs, with 95% intervals.
          </p>
          <h2>Findings</h2>
          {findings.length === 0 && <p class="win">None.</p>}
          <ul>
            {findings.map(({ code, message }) => (
              <li key={message}>
                <b class="fault">{code}</b> {message}
              </li>
            ))}
            {waived.map(({ code, message, reason }) => (
              <li key={message}>
                <b>{code}, waived</b> {message} <i>{reason}</i>
              </li>
            ))}
          </ul>
          <h2>Outcomes</h2>
          <Outcomes title="All deals" report={report} results={results} />
          {mission.deals.map(({ id }) => (
            <Outcomes key={id} title={id} report={report} results={results.map(({ deals }) => deals[id])} />
          ))}
          <h2>Pacing</h2>
          <PacingChart pacing={report.pacing} />
          <h2>Where ships went and died</h2>
          <RouteMap map={report.map} mission={mission} />
          <h2>Nodes and options</h2>
          <Nodes report={report} mission={mission} />
          <h2>Witnesses</h2>
          {Object.entries(outcomes).map(
            ([id, { witness }]) =>
              witness && (
                <details key={id}>
                  <summary>
                    {id}: --seed {witness.seed} {witness.deal !== null && `--deal ${witness.deal}`}
                  </summary>
                  <pre>{scriptText(witness.script)}</pre>
                </details>
              ),
          )}
        </main>
      </body>
    </html>
  );
}

export const pageOf = (report: Report, mission: Mission): string =>
  `<!doctype html>${render(<Page report={report} mission={mission} />)}\n`;
