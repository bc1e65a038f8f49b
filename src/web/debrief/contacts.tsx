/** Each contact as it was believed, beside what it was. */
import type { JSX } from 'preact';
import { formatClock, formatTrack } from '../../math/format.js';
import { describeEvidence } from '../console/evidence.js';
import { describeClass, sideOf } from '../console/symbols.js';
import type { ContactReview } from '../protocol.js';

const COMMITS = { engage: 'Engaged', declare: 'Declared hostile', shadow: 'Shadowed', ignore: 'Ignored' };

function History({ contact: { evidence, commits } }: { contact: ContactReview }): JSX.Element {
  const entries = [
    ...evidence.map((said) => ({
      time: said.time,
      text: `${said.source}: ${describeEvidence(said)}`,
      isFalse: said.misleading,
    })),
    ...commits.map(({ kind, time, confidence }) => ({
      time,
      text: `${COMMITS[kind]} at ${confidence}% confidence`,
      isFalse: false,
    })),
  ];
  return (
    <ul>
      {entries
        .sort((a, b) => a.time - b.time)
        .map(({ time, text, isFalse }, index) => (
          <li key={index}>
            <small>{formatClock(time)}</small> {text} {isFalse && <b class="hostile">(untrue)</b>}
          </li>
        ))}
    </ul>
  );
}

function Row({ contact }: { contact: ContactReview }): JSX.Element {
  const { believed, truth, cover, destroyed } = contact;
  return (
    <tr>
      <th scope="row">{believed ? formatTrack(believed.number) : 'Never detected'}</th>
      <td data-heading="You believed">
        {believed && (
          <>
            <b class={sideOf(believed.displayedClass)}>{describeClass(believed.displayedClass)}</b>,{' '}
            {believed.confidence}%<p>{[believed.name, believed.type].filter(Boolean).join(', ')}</p>
          </>
        )}
      </td>
      <td data-heading="It was">
        <b class={truth.allegiance}>{truth.allegiance}</b>
        {destroyed && ', destroyed'}
        <p>{[truth.name, truth.type].filter(Boolean).join(', ')}</p>
        {cover && <p class="unknown">Passing as {[cover.allegiance, cover.type].join(' ')}</p>}
      </td>
      <td data-heading="Evidence and orders">
        <History contact={contact} />
      </td>
    </tr>
  );
}

export const Contacts = ({ contacts }: { contacts: readonly ContactReview[] }): JSX.Element => (
  <table class="review" aria-label="Contacts">
    <thead>
      <tr>
        {['Track', 'You believed', 'It was', 'Evidence and orders'].map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {contacts.map((contact, index) => (
        <Row key={index} contact={contact} />
      ))}
    </tbody>
  </table>
);
