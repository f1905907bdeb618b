// A program that installs the official Electron. Electron's own installer ignores a proxy, shows
// nothing for 30 seconds and reports any network trouble as "fetch failed", so the archive is
// fetched here, into the cache where that installer then finds it.
import { createRequire } from 'node:module';
import { downloadArtifact, initializeProxy } from '@electron/get';
import { fail, notice } from './run.js';

const require = createRequire(import.meta.url);
const { version } = require('electron/package.json');
const { env } = process;

// Whoever has told only npm about their proxy expects it to serve `npm start` too.
env.HTTPS_PROXY ||= env.npm_config_https_proxy || env.npm_config_proxy || '';
env.NO_PROXY ||= env.npm_config_noproxy || '';
initializeProxy();

notice(`downloading Electron ${version}`);
try {
  await downloadArtifact({
    version,
    artifactName: 'electron',
    platform: process.platform,
    arch: process.arch,
    checksums: require('electron/checksums.json'),
    cacheRoot: env.electron_config_cache,
    downloadOptions: { quiet: true, getProgressCallback: progressInTenths() },
  });
} catch (error) {
  fail(`the download failed: ${causesOf(error).join(': ')}`);
}
require('electron/install.js');

/** @returns {(progress: { percent: number, transferred: number }) => Promise<void>} */
function progressInTenths() {
  let shown = 0;
  return async ({ percent: share, transferred }) => {
    const tenths = Math.floor(share * 10);
    if (tenths === shown) return;
    shown = tenths;
    notice(`${tenths * 10}% (${Math.round(transferred / 1e6)} MB)`);
  };
}

/**
 * @param {unknown} error
 * @returns {string[]}
 */
function causesOf(error) {
  if (!(error instanceof Error)) return [];
  // A host with several addresses fails once for each, under an error with no message.
  if (error instanceof AggregateError) return causesOf(error.errors[0]);
  return [error.message, ...causesOf(error.cause)];
}
