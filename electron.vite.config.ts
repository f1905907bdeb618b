import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import icons from 'unplugin-icons/vite';

/** Lists the bundled libraries, for the notices file. */
const license = { fileName: 'licences.json' };

// Every library is bundled, so neither the package nor an npm install carries `node_modules`.
export default defineConfig({
  main: {
    resolve: {
      alias: [
        { find: /^(ajv\b.*|semver)$/, replacement: resolve('src/main/desktop/unusedLibrary.ts') },
      ],
    },
    build: {
      // The terminal command runs on plain Node as well as in Electron.
      target: 'node20',
      license,
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'src/main/index.ts', cli: 'src/main/cli.ts' } },
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed window cannot load an ES module as its preload.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [vue({ features: { optionsAPI: false } }), icons({ compiler: 'vue3', scale: 1.15 })],
    // An asset inlined as a data: address would be blocked by the content security policy.
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        input: { index: 'src/renderer/index.html', print: 'src/renderer/heroes/print/index.html' },
      },
    },
  },
});
