/** The refit that a mission offers before its briefing, which can be read from here. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../console/session.js';
import type { OfferedRefit } from '../protocol.js';
import { RefitPage } from '../refit/refit.js';
import { Dialog } from '../ui/dialog.js';
import { Markdown } from '../ui/markdown.js';
import type { GameClient } from './game-client.js';

export function OfferedRefitPage({
  client,
  session,
  refit,
}: {
  client: GameClient;
  session: Session;
  refit: OfferedRefit;
}): JSX.Element {
  const [isReading, setReading] = useState(false);
  return (
    <RefitPage
      source={refit.source}
      offer={refit.offer}
      onDone={(carry) => client.send({ type: 'refit', carry })}
      onBack={() => location.assign('./')}
    >
      <button type="button" class="link" onClick={() => setReading(true)}>
        Briefing
      </button>
      {isReading && (
        <Dialog label="Briefing" onClose={() => setReading(false)}>
          <h2>{session.chart.title}</h2>
          <Markdown text={session.chart.briefing} html={session.briefingHtml} />
        </Dialog>
      )}
    </RefitPage>
  );
}
