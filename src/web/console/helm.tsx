import type { JSX } from 'preact';
import { formatBearing } from '../../math/format.js';
import { wrapDegrees } from '../../math/geometry.js';
import { Control } from './control.js';
import { give, type Session } from './session.js';

const TURN_STEP_DEG = 10;

export function Helm({ session }: { session: Session }): JSX.Element {
  const { course, orderedCourse, speed, orderedSpeed, topSpeed, throttle, plant } =
    session.picture.value.ownship;
  const turn = (byDeg: number): void =>
    give(session, {
      intent: 'order:setCourse',
      payload: { course: wrapDegrees(Math.round(orderedCourse) + byDeg) },
    });
  const withOrdered = (actual: string, ordered: string): string =>
    actual === ordered ? actual : `${actual}›${ordered}`;
  return (
    <div class="helm">
      <span>Course</span>
      <b>{withOrdered(formatBearing(course), formatBearing(orderedCourse))}°</b>
      <div class="buttons">
        <Control
          label="Come left"
          does={`Turns ${TURN_STEP_DEG}° to port.`}
          onPress={() => turn(-TURN_STEP_DEG)}
        >
          ‹
        </Control>
        <Control
          label="Come right"
          does={`Turns ${TURN_STEP_DEG}° to starboard.`}
          onPress={() => turn(TURN_STEP_DEG)}
        >
          ›
        </Control>
        <Control
          label="Plot"
          shortcut="C"
          does="Then click the scope to steer there. Shift-click adds a waypoint."
          pressed={session.isPlotting.value}
          onPress={() => (session.isPlotting.value = !session.isPlotting.value)}
        />
      </div>
      <span>Speed</span>
      <b>{withOrdered(speed.toFixed(0), orderedSpeed.toFixed(0))} kt</b>
      <input
        type="range"
        aria-label="Ordered speed, in knots"
        min={0}
        max={topSpeed}
        value={Math.round(orderedSpeed)}
        onInput={({ currentTarget }) =>
          give(session, { intent: 'order:setSpeed', payload: { speed: currentTarget.valueAsNumber } })
        }
      />
      {plant && (
        <>
          <span>Thrust</span>
          <b>{Math.round(100 * throttle)}%</b>
          <input
            type="range"
            aria-label="Most thrust to use, in per cent"
            title="A gentler burn makes a fainter plume."
            min={1}
            max={100}
            value={Math.round(100 * throttle)}
            onInput={({ currentTarget }) =>
              give(session, {
                intent: 'order:setThrottle',
                payload: { throttle: currentTarget.valueAsNumber / 100 },
              })
            }
          />
        </>
      )}
    </div>
  );
}
