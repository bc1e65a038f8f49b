// The layers of docs/architecture.md. Each folder may import itself, math, content and what is listed here.
const ENGINE = ['sim', 'narrative', 'picture', 'game'];

/** These hold no truth, and can reach none. */
const SOLUTION = 'sim/combat/solution';
const ON_BELIEF = ['sim/belief', SOLUTION, 'sim/command/orders'];

const CONTENT_BASE = ['math', 'content/codes', 'content/diagnostic', 'content/suggest'];

/** What any screen may use. */
const SCREEN_PARTS = ['web/ui', 'web/scope', 'web/protocol', 'web/manual-files', 'picture/types'];

const LAYERS = {
  sim: [],
  'sim/world': [],
  'sim/belief': [],
  'sim/sensing': ['sim/world', 'sim/belief'],
  'sim/combat': ['sim/world', 'sim/belief', 'sim/sensing'],
  [SOLUTION]: [],
  'sim/command/orders': ON_BELIEF,
  'sim/command/tactics': ON_BELIEF,
  narrative: ['sim'],
  picture: [...ON_BELIEF, 'narrative/view-types'],
  game: ENGINE,
  recording: ENGINE,
  refit: ENGINE,
  bots: ['game', 'picture/types'],
  explore: [...ENGINE, 'bots'],
  generate: [...ENGINE, 'explore'],
  campaign: [...ENGINE, 'explore', 'generate', 'refit'],
  agent: [...ENGINE, 'recording'],
  authoring: [...ENGINE, 'recording'],
  cli: [...ENGINE, 'agent', 'recording', 'bots', 'explore', 'generate', 'campaign', 'authoring'],
  'web/worker': [
    'campaign/leg-result',
    'game',
    'picture',
    'recording',
    'web/protocol',
    'web/site',
    'web/storage',
    'web/mission-files',
    'web/share-link',
  ],
  'web/ui': ['picture/types', 'web/protocol', 'web/storage/persistence'],
  'web/scope': ['picture/types', 'web/ui'],
  'web/console': [...SCREEN_PARTS, 'picture/trails', 'picture/words'],
  'web/debrief': [
    ...SCREEN_PARTS,
    'picture/words',
    'recording/format',
    'recording/file-names',
    'recording/seek',
  ],
  'web/editor': [
    ...SCREEN_PARTS,
    'authoring',
    'explore',
    'recording',
    'web/console',
    'web/debrief',
    'web/worker',
    'web/site',
    'web/storage',
    'web/mission-files',
    'web/share-link',
  ],
  'web/refit': [...SCREEN_PARTS, 'refit', 'web/console/ship'],
  'web/generator': ['generate'],
  'web/patrol': [
    ...SCREEN_PARTS,
    'campaign',
    'picture/words',
    'web/generator',
    'web/refit',
    'web/shell/placeholders',
    'web/site',
    'web/storage',
  ],
  'web/manual-files': [],
  'web/mission-files': [],
  'web/share-link': ['web/mission-files'],
  'web/shell': [
    ...SCREEN_PARTS,
    'recording/file',
    'web/console',
    'web/debrief',
    'web/editor',
    'web/refit',
    'web/patrol',
    'web/mission-files',
    'web/site',
    'web/storage',
  ],
  'web/site': [],
  'web/storage': ['campaign/leg-result', 'recording/file', 'recording/format'],
  'web/offline': ['web/manual-files'],
};

const anyOf = (folders) => `^src/(${folders.join('|')})[/.]`;

const layer = (folder, allowed) => ({
  name: `layer-${folder.replaceAll('/', '-')}`,
  severity: 'error',
  from: { path: anyOf([folder]) },
  to: { path: '^src/', pathNot: anyOf([folder, ...allowed]) },
});

export default {
  forbidden: [
    layer('math', []),
    layer('content', ['math']),
    layer('content/schema', CONTENT_BASE),
    layer('content/model', [...CONTENT_BASE, 'content/schema']),
    layer('content/lints', [...CONTENT_BASE, 'content/schema', 'content/model']),
    ...Object.entries(LAYERS).map(([folder, allowed]) => layer(folder, ['math', 'content', ...allowed])),
    {
      name: 'unlisted-folder',
      severity: 'error',
      from: {
        path: '^src/',
        pathNot: anyOf(['math', 'content', 'index', 'web/protocol', ...Object.keys(LAYERS)]),
      },
      to: {},
    },
    {
      name: 'truth-out-of-reach',
      comment: 'Not even through other modules.',
      severity: 'error',
      from: { path: anyOf([...ON_BELIEF, 'sim/command/tactics', 'picture', 'narrative/view-types']) },
      to: { path: anyOf(['sim/world']), reachable: true },
    },
    {
      name: 'players-know-only-belief',
      severity: 'error',
      from: { path: anyOf(['explore/players']) },
      to: { path: anyOf(['sim/world', 'content/model/mission']), reachable: true },
    },
    {
      name: 'agents-know-only-belief',
      comment: 'The environment alone holds the game.',
      severity: 'error',
      from: { path: anyOf(['agent']), pathNot: anyOf(['agent/environment']) },
      to: { path: anyOf(['sim/world', 'content/model/mission']), reachable: true },
    },
    {
      name: 'editor-uses-the-console-only-to-playtest',
      severity: 'error',
      from: { path: anyOf(['web/editor']), pathNot: anyOf(['web/editor/playtest']) },
      to: { path: anyOf(['web/console']) },
    },
    {
      name: 'protocol-is-types-only',
      comment: 'The page imports it, so it must not pull the engine in with it.',
      severity: 'error',
      from: { path: anyOf(['web/protocol']) },
      to: { dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'runs-in-a-browser',
      severity: 'error',
      from: { pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
