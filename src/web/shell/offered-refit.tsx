/** The refit that a mission offers before its briefing, which can be read from here. */
import type { JSX } from 'preact';
import type { Session } from '../console/session.js';
import type { OfferedRefit } from '../protocol.js';
import { RefitPage } from '../refit/refit.js';
import { BriefingButton } from '../ui/briefing-button.js';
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
  return (
    <RefitPage
      source={refit.source}
      offer={refit.offer}
      onDone={(carry) => client.send({ type: 'refit', carry })}
      onBack={() => location.assign('./')}
    >
      <BriefingButton title={session.chart.title} text={session.chart.briefing} html={session.briefingHtml} />
    </RefitPage>
  );
}
