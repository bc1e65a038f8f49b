import type { JSX } from 'preact';
import { Guide } from '../console/guide.js';
import { Markdown } from '../console/markdown.js';
import { Objectives } from '../console/objectives.js';
import type { Session } from '../console/session.js';
import { linkInAddress } from '../site.js';

export function Briefing({ session, onBegin }: { session: Session; onBegin: () => void }): JSX.Element {
  const { chart } = session;
  const { objectives, roe, ownship } = session.picture.value;
  return (
    <main class="page">
      <header>
        <div>
          <a href="./">Missions</a>
          {linkInAddress() !== undefined && (
            <>
              {' '}
              · <a href={`?edit${location.hash}`}>Open in the editor</a>
            </>
          )}
          <h1>{chart.title}</h1>
          <p>{chart.subtitle}</p>
        </div>
        <button type="button" class="primary" onClick={onBegin}>
          Take command
        </button>
      </header>
      <div class="columns">
        <Markdown text={chart.briefing} html={session.briefingHtml} />
        <div>
          <h2>{roe.name}</h2>
          <p>{roe.summary}</p>
          <h2>Objectives</h2>
          <Objectives objectives={objectives} />
          <Guide chart={chart} hasPlant={ownship.plant !== null} />
        </div>
      </div>
    </main>
  );
}
