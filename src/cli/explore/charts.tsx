import type { JSX } from 'preact';
import type { Mission } from '../../content/model/mission.js';
import type { Report } from '../../explore/report.js';
import type { Beat, Mark } from '../../explore/run.js';

const BEATS: Record<Beat, string> = { line: 'Lines', choice: 'Choices', track: 'New tracks', shot: 'Shots' };
const MARKS: Record<Mark, string> = { other: 'Contacts', own: 'Your ship', death: 'Deaths' };
const [WIDTH, LABEL_WIDTH, ROW_HEIGHT] = [900, 150, 46];
const MOST_TICKS = 15;

/** A row for each kind of thing, each on its own scale: how many an average run had in each minute. */
export function PacingChart({ pacing }: { pacing: Report['pacing'] }): JSX.Element {
  const rows = [
    ...(Object.keys(BEATS) as Beat[]).map((beat) => ({
      name: BEATS[beat],
      values: pacing.map((minute) => minute[beat] / minute.runs),
    })),
    { name: 'Runs going', values: pacing.map(({ runs }) => runs) },
  ];
  const step = (WIDTH - LABEL_WIDTH) / Math.max(1, pacing.length);
  const every = Math.ceil(pacing.length / MOST_TICKS);
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${ROW_HEIGHT * rows.length + 20}`}
      role="img"
      aria-label="Lines, choices, new tracks and shots, by minute"
    >
      {rows.map(({ name, values }, row) => {
        const [most, foot] = [Math.max(0, ...values), ROW_HEIGHT * (row + 1)];
        return (
          <g key={name}>
            <text y={foot - 20}>{name}</text>
            <text y={foot - 5} class="faint">
              up to {Number(most.toFixed(1))}
            </text>
            <path
              class="own"
              d={values
                .map(
                  (value, minute) =>
                    `M${LABEL_WIDTH + minute * step} ${foot}h${0.9 * step}v${-(ROW_HEIGHT - 8) * (most && value / most) - 0.5}h${-0.9 * step}Z`,
                )
                .join('')}
            />
          </g>
        );
      })}
      {pacing.map(
        (_, minute) =>
          minute % every === 0 && (
            <text
              key={minute}
              class="faint"
              x={LABEL_WIDTH + minute * step}
              y={ROW_HEIGHT * rows.length + 16}
            >
              {minute}′
            </text>
          ),
      )}
    </svg>
  );
}

export function RouteMap({
  map: { cellNm, cells },
  mission: { areas, ownship },
}: {
  map: Report['map'];
  mission: Mission;
}): JSX.Element {
  const reach =
    Math.max(10, ...cells.map(({ column, row }) => Math.max(Math.abs(column), Math.abs(row)))) + 2;
  return (
    <figure>
      <svg
        class="map"
        viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
        role="img"
        aria-label="A map of where ships went and died"
      >
        {areas.map(({ id, kind, shape: { points, closed, marginNm } }) => (
          <path
            key={id}
            class={kind === 'coast' ? 'land' : 'area'}
            stroke-width={Math.max(0.1, (2 * marginNm) / cellNm)}
            fill={closed ? undefined : 'none'}
            d={`M${points.map(({ x, y }) => `${(x - ownship.pos.x) / cellNm} ${(ownship.pos.y - y) / cellNm}`).join('L')}${closed || points.length === 1 ? 'Z' : ''}`}
          />
        ))}
        {(Object.keys(MARKS) as Mark[]).flatMap((kind) => {
          const marked = cells.filter(({ mark }) => mark === kind);
          const most = Math.max(...marked.map(({ count }) => count));
          return marked.map(({ column, row, count }) => {
            const weight = Math.log(1 + count) / Math.log(1 + most);
            return kind === 'death' ? (
              <circle class={kind} cx={column} cy={-row} r={0.3 + 0.7 * weight}>
                <title>{`${count} deaths`}</title>
              </circle>
            ) : (
              <rect
                class={kind}
                x={column - 0.5}
                y={-row - 0.5}
                width={1}
                height={1}
                opacity={(0.1 + 0.8 * weight).toFixed(2)}
              />
            );
          });
        })}
      </svg>
      <figcaption>
        {Object.entries(MARKS).map(([mark, name]) => (
          <span key={mark} class={mark}>
            ■ {name}
          </span>
        ))}
        {Math.round(2 * reach * cellNm)} nm across, north up, centred on the start.
      </figcaption>
    </figure>
  );
}
