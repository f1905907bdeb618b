import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'app';

/** Under `npm run dev`, Vite serves the pages. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const ORIGIN = DEV_SERVER ?? `${SCHEME}://triptych`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.woff': 'font/woff',
};

/** The address of a built page, such as `index.html`. */
export function pageUrl(page: string): string {
  return `${ORIGIN}/${page}`;
}

export function isOwnPage(url: string): boolean {
  return url.startsWith(`${ORIGIN}/`);
}

/** Must run before `ready`. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer, and nothing else, in place of `file://`. */
export function servePages(folder: string): void {
  // Deprecated in favour of `protocol.handle`, which loads all of Node's `fetch` before it can
  // serve the first page, and so slows every launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    // The URL parser has resolved any `..`, and escapes stay escaped, so no path leaves `folder`.
    const path = join(folder, new URL(url).pathname);
    const mimeType = MIME_TYPES[extname(path)];
    if (!mimeType || !isOwnPage(url) || !existsSync(path)) {
      return respond({ statusCode: 404, data: Buffer.alloc(0) });
    }
    respond({
      mimeType,
      data: readFileSync(path),
      headers: {
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
