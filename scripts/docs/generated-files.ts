import { buildWorkflowJsonSchema } from '../../packages/shared-types/src/index.ts';
import { buildCommandsPage } from './commands-page.ts';
import { buildJsonPage } from './json-page.ts';
import { buildSettingsPage } from './settings-page.ts';
import { buildWorkflowKeysPage } from './workflow-keys-page.ts';

/** Returns the content of each file that `npm run docs` writes, by its path in the repository. */
export const buildGeneratedFiles = () => ({
  'docs/commands.md': buildCommandsPage(),
  'docs/json.md': buildJsonPage(),
  'docs/settings.md': buildSettingsPage(),
  'docs/workflow-keys.md': buildWorkflowKeysPage(),
  'resources/workflow.schema.json': `${JSON.stringify(buildWorkflowJsonSchema(), null, 2)}\n`,
});
