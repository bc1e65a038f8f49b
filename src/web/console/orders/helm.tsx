import type { JSX } from 'preact';
import { formatBearing, formatPercent } from '../../../math/format.js';
import { wrapDegrees } from '../../../math/geometry.js';
import { Control, Slider } from '../../ui/control.js';
import { toggleMarking } from './marking.js';
import { giveOrder, type Session } from '../session.js';

const TURN_STEP_DEG = 10;

export function Helm({ session }: { session: Session }): JSX.Element {
  const { course, orderedCourse, speed, orderedSpeed, topSpeed, throttle, plant } =
    session.picture.value.ownship;
  const purpose = session.marking.value?.purpose;
  const turn = (byDeg: number): void =>
    giveOrder(session, {
      intent: 'order:setCourse',
      payload: { course: wrapDegrees(Math.round(orderedCourse) + byDeg) },
    });
  const turnButton = (label: string, side: string, byDeg: number, arrow: string): JSX.Element => (
    <Control label={label} does={`Turns ${TURN_STEP_DEG}° to ${side}.`} onPress={() => turn(byDeg)}>
      {arrow}
    </Control>
  );
  const withOrdered = (actual: string, ordered: string): string =>
    actual === ordered ? actual : `${actual}›${ordered}`;
  return (
    <section class="panel helm" aria-label="Helm">
      <p>
        Course <b>{withOrdered(formatBearing(course), formatBearing(orderedCourse))}°</b>
      </p>
      <div class="buttons">
        {turnButton('Come left', 'port', -TURN_STEP_DEG, '‹')}
        {turnButton('Come right', 'starboard', TURN_STEP_DEG, '›')}
        <Control
          label="Plot"
          shortcut="C"
          does="Then choose where to steer: on the scope, or with the arrow keys and Enter."
          pressed={purpose === 'course'}
          onPress={() => toggleMarking(session, 'course')}
        />
        <Control
          label="Add a leg"
          does="Adds a waypoint after the last. Shift does the same."
          pressed={purpose === 'leg'}
          onPress={() => toggleMarking(session, 'leg')}
        >
          + Leg
        </Control>
      </div>
      <p>
        Speed <b>{withOrdered(speed.toFixed(0), orderedSpeed.toFixed(0))} kt</b>
      </p>
      <Slider
        label="Ordered speed, in knots"
        does={`The ship can make ${Math.round(topSpeed)} kt.`}
        costs={plant && 'Any change lights the drive.'}
        least={0}
        most={topSpeed}
        value={orderedSpeed}
        onChange={(knots) => giveOrder(session, { intent: 'order:setSpeed', payload: { speed: knots } })}
      />
      {plant && (
        <>
          <p>
            Thrust <b>{formatPercent(throttle)}</b>
          </p>
          <Slider
            label="Most thrust to use, in per cent"
            does="A gentler burn makes a fainter plume."
            costs="It takes longer."
            least={1}
            most={100}
            value={100 * throttle}
            onChange={(percent) =>
              giveOrder(session, { intent: 'order:setThrottle', payload: { throttle: percent / 100 } })
            }
          />
        </>
      )}
    </section>
  );
}
