import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createPathMatcher } from '../git/untracked.ts';

/** Classifies ignored paths that a package manager or a build can create again. */

export const isDependency = createPathMatcher([
  '**/{node_modules,bower_components,.pnpm-store,.yarn,.venv,venv,site-packages,vendor,.bundle,Pods,.terraform}',
]);

const isBuildOutput = createPathMatcher([
  '**/{dist,build,_build,.build,target,obj,.output,zig-out,DerivedData,cmake-build-*,storybook-static,*.egg-info}',
  '**/{__pycache__,.*_cache,.cache,.*-cache,.vite,.vite-temp,.turbo,.next,.nuxt,.svelte-kit,.astro,.angular,.dart_tool}',
  '**/{.tox,.nox,.hypothesis,.gradle,.claude,.husky/_,coverage,htmlcov,.nyc_output,test-results,playwright-report}',
  '**/{.coverage,.DS_Store,.eslintcache,.pnp.*,next-env.d.ts}',
  '**/*.{pyc,o,a,so,dylib,dll,pdb,class,js.map,css.map,tsbuildinfo,pid}',
]);

const isDotenv = createPathMatcher(['**/.env{,.*}']);

/** Files that mark their directory as a virtual environment or a cache, whatever its name. */
const MARKER_FILES = ['pyvenv.cfg', 'CACHEDIR.TAG'];

export function isReproducible(root: string, path: string, isDirectory: boolean): boolean {
  if (isDependency(path)) return true;
  if (!isDirectory) return isBuildOutput(path) && !isDotenv(path);
  return isBuildOutput(path) || MARKER_FILES.some((name) => existsSync(join(root, path, name)));
}
