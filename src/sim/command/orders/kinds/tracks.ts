/** Orders about what a track is, and those that only work the console. */
import { rungIntent, type Payloads } from '../../../../content/schema/order.js';
import { formatTrack } from '../../../../math/format.js';
import { describeOnTrack, onLiveTrack, onTrack, type Readers, type RulesFor } from '../definition.js';
import { refuseClutter } from '../engagement.js';
import { isSelection } from '../order.js';
import { willBeIgnored } from '../planned.js';
import { noSuchTrack, refuse } from '../refusal.js';
import { refuseRung } from '../rungs.js';
import { isDeclared, pendingOf } from '../situation.js';

export const TRACKS_READERS = {
  'order:select': (target, context) => onTrack(target, context, (track) => ({ kind: 'select', track })),
  'order:deselect': () => ({ kind: 'deselect' }),
  'order:declare': (target, context) => onTrack(target, context, (track) => ({ kind: 'declare', track })),
  'order:ignore': (target, context) => onTrack(target, context, (track) => ({ kind: 'ignore', track })),
  'order:withdraw': ({ id }, { situation }) => ({
    kind: 'withdraw',
    waiting: id ?? situation.command.pending.findLast(({ order }) => !isSelection(order))?.id ?? 0,
  }),
  'dialogue:choose': ({ optionId }) => ({ kind: 'choose', optionId }),
} satisfies Partial<Readers<keyof Payloads>>;

export const TRACKS_RULES: RulesFor<
  'select' | 'deselect' | 'rung' | 'declare' | 'ignore' | 'choose' | 'withdraw'
> = {
  select: {
    admit: ({ track }, { book }) => (book.tracks.has(track) ? null : noSuchTrack(track)),
    describe: describeOnTrack,
  },
  deselect: {
    admit: () => null,
    describe: () => 'deselect',
  },
  rung: {
    admit: onLiveTrack((order, track, situation) => {
      const rung = situation.theatre.rungs.get(order.rung)?.rung;
      return rung ? refuseRung(rung, track, situation) : refuse('malformed', 'There is no such rung.');
    }),
    describe: ({ rung, track }, { theatre }) => `${theatre.rungs.get(rung)?.rung.name} ${formatTrack(track)}`,
    write: ({ rung, track }) => [rungIntent(rung), { track }],
  },
  declare: {
    admit: onLiveTrack((_, track, situation) => {
      const { number, confidence } = track;
      if (track.background !== null) return refuseClutter(track);
      const neededConfidence = situation.theatre.rules.probableFrom;
      if (isDeclared(situation, number))
        return refuse('done', `${formatTrack(number)} is already declared hostile.`);
      if (confidence >= neededConfidence) return null;
      return refuse(
        'confidence',
        `Declaring needs ${neededConfidence}% confidence, and ${formatTrack(number)} is at ${confidence}%.`,
        { confidence, neededConfidence },
      );
    }),
    describe: describeOnTrack,
  },
  ignore: {
    admit: onLiveTrack((_, { number }, situation) =>
      willBeIgnored(number, situation) ? refuse('done', `${formatTrack(number)} is already ignored.`) : null,
    ),
    describe: describeOnTrack,
  },
  choose: {
    admit: (_, situation) =>
      pendingOf(situation, 'choose').length > 0 ? refuse('done', 'That choice has been answered.') : null,
    describe: () => 'your answer',
    write: ({ optionId }) => ['dialogue:choose', { optionId }],
  },
  withdraw: {
    admit: ({ waiting }, { command }) =>
      command.pending.some(({ id }) => id === waiting)
        ? null
        : refuse('too-late', 'No such order is waiting. It may have been carried out already.'),
    describe: () => 'take back that order',
    write: ({ waiting }) => ['order:withdraw', { id: waiting }],
  },
};
