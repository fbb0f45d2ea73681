import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../policy';

export interface Site {
  url: string;
  server: Server;
  stop: () => void;
}

/** Serves the built app in `folder` to this computer alone. Port 0 takes any free one. */
export async function serveSite(folder: string, { port = 0, path = '/' } = {}): Promise<Site> {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://localhost:${(server.address() as AddressInfo).port}${path}`;
  return { url, server, stop: () => server.close().closeAllConnections() };
}
