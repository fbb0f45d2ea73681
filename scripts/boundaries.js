// The linter's rule for which folder of `src` may import which. docs/architecture.md gives the reasons.
import { dirname, join, relative, sep } from 'node:path';

const SOURCE = join(import.meta.dirname, '../src');

/** @type {Record<string, string[]>} What each folder may import besides itself. */
const LAYERS = {
  core: [],
  formats: ['core'],
  db: ['core', 'formats'],
  services: ['core', 'formats', 'db'],
  workers: ['core', 'formats', 'db', 'services'],
  ui: ['core'],
  charts: ['core', 'ui'],
  state: ['core', 'formats', 'db', 'services', 'workers', 'ui'],
  features: ['core', 'formats', 'db', 'services', 'workers', 'ui', 'charts', 'state'],
  app: ['core', 'formats', 'db', 'services', 'workers', 'ui', 'charts', 'state', 'features'],
  cli: ['core', 'formats'],
};

/** A folder of `core` may import only those before it. */
const CORE = [
  'math',
  'text',
  'metrics',
  'gradebook',
  'privacy',
  'vectors',
  'statistics',
  'reader',
  'groups',
  'map',
  'sampler',
  'forest',
  'topics',
  'ideas',
  'markscheme',
  'bank',
  'followup',
  'scoring',
  'evaluation',
];

/** @type {[RegExp, string[]][]} Packages that only some folders may import. */
const PACKAGES = [
  [/^dexie/, ['db']],
  [/^node:/, ['cli']],
  [/^(svelte|bits-ui|@lucide)/, ['ui', 'charts', 'state', 'features', 'app']],
];

/** @param {string} path */
const placeOf = (path) => relative(SOURCE, path.split('?')[0]).split(sep);

/**
 * @param {string} file
 * @param {string} wanted
 * @param {boolean} [onDemand] A dynamic import, which names one file so that the rest is not loaded with it.
 * @returns {string | undefined}
 */
export function breachIn(file, wanted, onDemand = false) {
  const [layer, folder, ...within] = placeOf(file);
  if (folder === undefined) return undefined;
  if (!(layer in LAYERS)) return `Give src/${layer} its place in scripts/boundaries.js.`;
  if (!wanted.startsWith('.')) {
    const allowed = PACKAGES.find(([name]) => name.test(wanted))?.[1];
    return allowed?.includes(layer) === false ? `Only ${allowed.join(', ')} may import ${wanted}.` : undefined;
  }
  const target = placeOf(join(dirname(file), wanted));
  const [toLayer, toFolder, ...toWithin] = target;
  // A file at the top of `src`, or outside it, belongs to no layer.
  if (toLayer === '..' || toFolder === undefined) return undefined;
  if (toLayer !== layer && !LAYERS[layer].includes(toLayer)) return `${layer} may not import ${toLayer}.`;
  if (toLayer === layer && toFolder === folder) return undefined;
  if (target.join('/') === 'db/schema' && layer !== 'db') return 'Only db may touch a table.';
  if (toLayer === 'features' && layer === 'features' && toFolder !== 'shared')
    return 'What screens share belongs in features/shared or state.';
  if (toLayer !== 'core') return undefined;
  if (toWithin.length > 0 && !onDemand && !wanted.endsWith('.json'))
    return `Import core/${toFolder} through its entry file.`;
  if (layer !== 'core') return undefined;
  if (within.length > 0 && !CORE.includes(folder)) return `Give core/${folder} its place in scripts/boundaries.js.`;
  const isBackwards = CORE.indexOf(toFolder) > CORE.indexOf(folder);
  return isBackwards ? `core/${folder} may not import core/${toFolder}.` : undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const boundaries = {
  create: (context) => ({
    /** @param {import('estree').Literal & import('eslint').Rule.NodeParentExtension} node */
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source'(
      node,
    ) {
      const message = breachIn(context.filename, String(node.value), node.parent.type === 'ImportExpression');
      if (message) context.report({ node, message });
    },
  }),
};
