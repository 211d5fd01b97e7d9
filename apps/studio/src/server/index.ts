import { once } from 'node:events';
import { createServer } from 'node:http';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { messageOf, ScenewiseError } from '@scenewise/errors';
import { loadScenewise } from '@scenewise/sdk/node';
import type { LoadOptions } from '@scenewise/sdk/node';
import sirv from 'sirv';
import { openProjectRoutes } from './project-routes.js';
import type { ProjectRoutes } from './project-routes.js';

export interface StudioOptions extends LoadOptions {
  /** By default 4680, or any free port when that is taken. */
  port?: number;
}

export interface Studio {
  url: string;
  close(): Promise<void>;
}

const loopback = '127.0.0.1';
const usualPort = 4680;
const site = fileURLToPath(new URL('../site', import.meta.url));

/** Serves the studio on loopback, with the configuration and plugins of the user's project. */
export async function serveStudio({ port, ...project }: StudioOptions = {}): Promise<Studio> {
  // A faulty configuration or plugin is told here, in the words of every other command.
  await loadScenewise(project);
  const server = createServer(createListener(await openProjectRoutes(project)));
  const listen = (on: number): Promise<unknown> => once(server.listen(on, loopback), 'listening');
  await listen(port ?? usualPort).catch((cause: unknown) => {
    if (port === undefined) return listen(0);
    const message = `Cannot listen on port ${port} (${messageOf(cause)}). Choose another with --port.`;
    throw new ScenewiseError('io', message, { cause });
  });
  return {
    url: `http://${loopback}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function createListener(routes: ProjectRoutes): RequestListener {
  const serveFile = sirv(site, { etag: true });
  return (request, response) => {
    // A web page can point a name of its own at loopback, and would then read the project.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) {
      response.writeHead(403).end('The studio answers only as 127.0.0.1 or localhost.');
      return;
    }
    for (const [name, value] of Object.entries(headersFor(request.url)))
      response.setHeader(name, value);
    const [path, query = ''] = (request.url ?? '').split('?');
    const route = routes.get(path);
    if (!route) {
      serveFile(request, response);
      return;
    }
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/plain';
    void route(query).then((text) =>
      response.writeHead(200, { 'Content-Type': `${type}; charset=utf-8` }).end(text),
    );
  };
}

function headersFor(path = ''): Record<string, string> {
  // A worker takes its policy from its script. ROS message readers are compiled at run time.
  const scripts = path.endsWith('.js') ? "'self' 'unsafe-eval'" : "'self'";
  return {
    'Cache-Control': 'no-cache',
    'Content-Security-Policy': `default-src 'self'; script-src ${scripts}; connect-src 'self' data:; img-src 'self' data:; frame-ancestors 'none'`,
    'Cross-Origin-Resource-Policy': 'same-origin',
    // These two give the worker a clock that is fine enough to time a recognition.
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
}
