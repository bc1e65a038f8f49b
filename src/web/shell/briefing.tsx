import type { JSX } from 'preact';
import { Guide } from '../console/guide.js';
import type { Session } from '../console/session.js';
import { Objectives } from '../scope/objective-list.js';
import { objectivePlacesIn } from '../scope/objective-places.js';
import { linkInAddress } from '../site.js';
import { Markdown } from '../ui/markdown.js';
import { BriefingChart } from './briefing-chart.js';
import { DifficultyChoice } from './difficulty.js';
import './briefing.css';

export function Briefing({
  session,
  onBegin,
  onRefit,
}: {
  session: Session;
  onBegin: () => void;
  onRefit?: (() => void) | undefined;
}): JSX.Element {
  const { chart } = session;
  const picture = session.picture.value;
  return (
    <main class="page briefing">
      <header>
        <div>
          <a href="./">Missions</a>
          {linkInAddress() !== undefined && (
            <>
              {' '}
              · <a href={`?edit${location.hash}`}>Open in the editor</a>
            </>
          )}
          {onRefit && (
            <>
              {' · '}
              <button type="button" class="link" onClick={onRefit}>
                Back to the refit
              </button>
            </>
          )}
          <h1>{chart.title}</h1>
          <p>{chart.subtitle}</p>
        </div>
        <button type="button" class="primary" onClick={onBegin}>
          Take command
        </button>
      </header>
      <div class="briefing-body">
        <div>
          <BriefingChart chart={chart} picture={picture} />
          <h2>Objectives</h2>
          <Objectives objectives={picture.objectives} places={objectivePlacesIn(picture, chart)} />
          <h2>{picture.roe.name}</h2>
          <p>{picture.roe.summary}</p>
        </div>
        <div>
          <DifficultyChoice />
          <Markdown text={chart.briefing} html={session.briefingHtml} />
        </div>
        <Guide session={session} />
      </div>
    </main>
  );
}
