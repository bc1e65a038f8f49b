import { contactNamesOf } from '../model/roles.js';
import { deepFreeze } from '../../math/plain-data.js';
import { fileError, type Diagnostic } from '../diagnostic.js';
import { check, diagnosticsOf, isSound, openDocument } from './json/document.js';
import type { IdKind } from '../schema/hints.js';
import type { Names } from './json/names.js';
import type { Mission } from '../model/mission.js';
import { missionArgumentFault } from './require-mission.js';
import { scriptFile, type Script } from '../schema/script.js';

function namesOf(mission: Mission): Names['declared'] {
  const declare = (kind: IdKind, id: string) => ({ kind, id, offset: 0, again: true });
  return [
    ...contactNamesOf(mission).map((id) => declare('contact', id)),
    ...mission.nodes.map(({ id }) => declare('node', id)),
    ...mission.events.map(({ id }) => declare('event', id)),
    ...[...mission.groups.keys()].map((id) => declare('group', id)),
    ...mission.areas.map(({ id }) => declare('area', id)),
  ];
}

/** Checks a play script against the mission it is for. `script` is undefined if any diagnostic is an error. */
export function loadScript(
  text: string,
  mission: Mission,
): { script: Script | undefined; diagnostics: Diagnostic[] } {
  const fault = missionArgumentFault(mission);
  if (fault) return { script: undefined, diagnostics: [fileError('script', fault)] };
  const document = openDocument(text);
  const context = {
    label: 'The script',
    code: 'script',
    vocabulary: mission.theatre.vocabulary,
    declared: namesOf(mission),
  };
  const data = document.root && check(document, document.root, scriptFile, context).data;
  return {
    script: data && isSound(document) ? deepFreeze(data) : undefined,
    diagnostics: diagnosticsOf(document),
  };
}
