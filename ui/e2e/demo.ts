import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

/** Starts the real control plane, our server, Steve and the dashboard. "make test-ui" has built them. */
export default async function(): Promise<() => Promise<void>> {
  const root = resolve(__dirname, '../..');
  const demo = spawn('bin/demo', ['--dashboard', process.env.DASHBOARD ?? '', '--extension', 'bin/ui'], { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(demo, 'exit');
  let printed = '';

  await new Promise<void>((resolve, reject) => {
    exited.then(() => reject(new Error(`the demo stopped:\n${ printed }`)), reject);
    demo.stdout.on('data', (chunk) => {
      printed += chunk;
      if (printed.includes('Ctrl-C')) {
        resolve();
      }
    });
  });
  process.env.DEMO_KUBECONFIG = printed.match(/Kubeconfig: (.*)/)?.[1];
  process.env.DEMO_URL = printed.match(/Dashboard: (http:\/\/[^/]*)/)?.[1];

  return async() => {
    demo.kill();
    await exited;
  };
}
