/** The fields of a project's setup in execution order, with their labels for the CLI and the app. */
export const SETUP_FIELDS = [
  { key: 'copy', label: 'Files to copy', hint: 'Ignored by git, and never committed', example: '.env' },
  { key: 'setup', label: 'Setup', hint: 'Once, in the new worktree', example: 'npm ci' },
  { key: 'check', label: 'Checks', hint: 'Reins runs these itself', example: 'npm test' },
  { key: 'preview', label: 'Preview', hint: 'Serves the project on the port in PORT', example: 'npm start' },
] as const;
