import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const resolveSourcePath = (path: string) => join(import.meta.dirname, 'src', path);

/**
 * oRPC tests each message with `instanceof FormData`. Referencing that class loads Node's whole fetch implementation,
 * so this plugin tests `Symbol.toStringTag` instead.
 */
const formDataByTagPlugin = {
  name: 'form-data-by-tag',
  transform: (code: string, id: string) =>
    id.includes('@orpc') ? code.replaceAll(' instanceof FormData', '?.[Symbol.toStringTag] === "FormData"') : undefined,
};

export default defineConfig({
  main: {
    plugins: [formDataByTagPlugin],
    // The first render waits for the engine, which loads fastest as compact ASCII CommonJS. Names are not mangled, for
    // stack traces.
    build: {
      lib: { entry: resolveSourcePath('main/index.ts'), formats: ['cjs'] },
      rolldownOptions: {
        output: {
          chunkFileNames: '[name].cjs',
          comments: { legal: true, jsdoc: false, annotation: false },
          minify: { compress: false, mangle: false, codegen: { removeWhitespace: true, asciiOnly: true } },
        },
      },
    },
  },
  // A sandboxed preload script must be CommonJS, and can require only Electron's own modules.
  preload: { build: { lib: { entry: resolveSourcePath('preload.ts'), formats: ['cjs'] }, externalizeDeps: false } },
  renderer: {
    plugins: [react(), tailwindcss()],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      // The diff viewer has two highlighters, and would bundle 10 MB of grammars for the unused one.
      rolldownOptions: { external: ['shiki/langs', 'shiki/wasm'] },
    },
  },
});
