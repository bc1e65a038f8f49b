/** An observer's own sensing reads what others have sent it. Nobody else writes in its book. */
import { DATALINK, isPainting, REPORT } from '../belief/track.js';
import { fixOf, type Entity } from '../world/entity.js';
import type { World } from '../world/world.js';
import { hasRoomForBearing } from './detect/attention.js';
import { hearEchoes } from './detect/pings.js';
import { fileEvidence, reread, scrutinise } from './identify/evidence.js';
import { reveal, revealOf, takeBearing } from './identify/reveals.js';
import { associate, notice, type Observer, type Report } from './observer.js';
import { addToBook, remember, takeRung } from './tracks/lifecycle.js';

/** Clouds never block a paint warning. The crew is told only of a new kind of paint, or a renewed lock. */
function takePaint(
  observer: Observer,
  { subject, item, claimed, kind, strength }: Report & { says: 'paint' },
  world: World,
): void {
  if (subject.status !== 'present' || (kind === 'search' && !hasRoomForBearing(observer, subject))) return;
  const association =
    item && claimed
      ? reveal(observer, subject, item, claimed, 'emission', world)
      : takeBearing(observer, subject, world);
  const { track } = association;
  // A ping from a ship that also has a lock must not pass for the lock's end.
  if (kind === 'search' && track.paint?.kind === 'track' && isPainting(track.paint, world.tick)) return;
  const isNews = track.paint?.kind !== kind || (kind === 'track' && !isPainting(track.paint, world.tick));
  track.paint = {
    kind,
    strength,
    name: (item && revealOf(association, item)?.name) ?? null,
    tick: world.tick,
  };
  observer.book.revision++;
  if (isNews) notice(observer, { type: 'painted', track: track.number, paint: kind });
}

function readChange(observer: Observer, { says, subject }: Report & { subject: Entity }, world: World): void {
  const association = observer.bySubject.get(subject);
  if (!association) return;
  // A change that could break the disguise is left to `reviewLies` on the next step.
  if ([subject.claim, association.believed].some((claim) => claim && !claim.envelope.survivesChange)) return;
  if (says === 'changed') reread(observer, association, world);
  if (association.track.status === 'held')
    takeRung(observer, association, world, world.theatre.automatic.transponder);
}

const OWN_BEARING_TICKS = 50;

/** A cue gives a track to steer for, but no hold on it: she must find the contact with her own sensors. */
function takeCue(observer: Observer, cue: Report & { says: 'cue' }, world: World): void {
  const { subject, fix, strobe, altitudeFt, opinion } = cue;
  const association = addToBook(observer, subject);
  const { track } = association;
  if (track.status === 'destroyed') return;
  if (opinion && !track.seenThrough) fileEvidence(observer, association, world, opinion);
  if (track.status === 'held') return;
  if (fix && fix.tick > (track.fix?.tick ?? -1))
    [track.fix, track.status, track.altitudeFt] = [fixOf(fix, fix.tick), 'stale', altitudeFt];
  // Her own bearing is of more use to her than one taken from somewhere else, while it is as recent.
  if (strobe && strobe.tick > (track.strobe?.tick ?? -Infinity) + OWN_BEARING_TICKS) track.strobe = strobe;
  if (track.fix && track.strobe && track.strobe.tick <= track.fix.tick) track.strobe = null;
  remember(observer, association, world);
  observer.book.revision++;
}

export function readInbox(observer: Observer, world: World): void {
  for (const report of observer.inbox.splice(0)) {
    if (report.says === 'echoes') hearEchoes(observer, report, world);
    else if (report.says === 'paint') takePaint(observer, report, world);
    else if (report.says === 'cue') takeCue(observer, report, world);
    else if (report.says === 'identity')
      scrutinise(observer, associate(observer, report.subject), world, REPORT, { closeLook: true });
    else if (report.says === 'settled')
      scrutinise(observer, associate(observer, report.subject), world, DATALINK, { closeLook: true });
    else readChange(observer, report, world);
  }
}
