import { Page, expect, test } from '@playwright/test';
import { MAX_BYTES, fit } from '../pkg/rancher-diagnostics/review/inputs';
import { ANALYSE, capture, open } from './helpers';

const line = (message: string) => `time="2026-03-02T09:00:00Z" level=error msg="${ message }"\n`;
const refused = '[ERROR]  503 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again\n';
const analyse = (page: Page) => page.getByRole('button', { name: 'Analyse', exact: true }).click();

test('a pasted log gets its deciding and harmless lines, as text and without its token', async({ page }) => {
  await open(page, ANALYSE);
  await page.getByLabel('Paste text or drop files here').fill([
    'Rancher agent version v2.15.1 is starting',
    'Operation cannot be fulfilled: the object has been modified',
    'Failed to connect to proxy. <img src=x id=injected> token=s3cr3tv4lue dial tcp: lookup rancher.example.com: no such host',
  ].map(line).join(''));
  await analyse(page);

  await expect(page.getByTestId('cause')).toContainText('ServerNameUnresolved');
  await expect(page.getByTestId('lines').locator('mark')).toContainText('<img src=x id=injected>');
  await expect(page.getByTestId('lines')).toContainText(/pasted:2\s*Harmless/);
  await expect(page.getByTestId('review')).not.toContainText('s3cr3tv4lue');
  await expect(page.locator('#injected')).toHaveCount(0);
  await page.getByTestId('lines').scrollIntoViewIfNeeded();
  await capture(page, 'analyse');
});

test('a large UTF-16 file keeps its newest lines, and an archive is turned away', async({ page }) => {
  await open(page, ANALYSE);
  await page.locator('input[type=file]').setInputFiles([
    {
      name: 'node.log', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${ line('"quoted" noise').repeat(40_000) }${ refused }`, 'utf16le')
    },
    {
      name: 'bundle.tar.gz', mimeType: 'application/gzip', buffer: Buffer.from([0x1F, 0x8B, 8])
    },
  ]);
  await expect(page.getByText('bundle.tar.gz is not a text file')).toBeVisible();
  await analyse(page);
  await expect(page.getByText('only the newest lines were read of: node.log')).toBeVisible();
  await expect(page.getByTestId('cause')).toContainText('NodeRegistrationClosed');
  await expect(page.getByTestId('lines')).toContainText('node.log:40001');
});

test("an owner fetches the agent's pods and logs, which give the real cause", async({ page }) => {
  await open(page, `${ ANALYSE }?id=c-4hx9w`, { 'demo-user': 'alice' });
  await page.getByRole('button', { name: "Fetch the agent's pods and logs" }).click();
  await expect(page.getByTestId('cause')).toContainText('WrongArchitecture');
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveText([/agent-pods.json/, /h2n6q.log/]);
  await capture(page, 'fetched');

  await page.locator('.labeled-select').click();
  await page.getByRole('option', { name: 'No cluster' }).click();
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(0);
  await expect(page.getByTestId('review')).toHaveCount(0);

  await open(page, `${ ANALYSE }?id=c-8tq3n`, { 'demo-user': 'admin' });
  await expect(page.getByRole('button', { name: 'Choose files' })).toBeVisible();
  await expect(page.getByRole('button', { name: "Fetch the agent's pods and logs" })).toHaveCount(0);
});

test('inputs share the limit, and small ones stay whole', () => {
  const texts = ['\u001b[31m长\n'.repeat(200_000), 'kind: Pod\n', 'plain\n'.repeat(400_000)];
  const fitted = fit(texts.map((text, i) => ({ name: String(i), text })));
  const size = fitted.reduce((sum, { text }) => sum + Buffer.byteLength(JSON.stringify(text)), 0);

  expect(size).toBeLessThanOrEqual(MAX_BYTES);
  expect(size).toBeGreaterThan(MAX_BYTES - 100);
  expect(fitted.map(({ dropped }) => dropped > 0)).toEqual([true, false, true]);
  fitted.forEach(({ text }, i) => expect(texts[i].endsWith(text)).toBe(true));
});
