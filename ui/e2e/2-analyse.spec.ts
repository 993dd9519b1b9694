import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Page, expect, test } from '@playwright/test';
import {
  ANALYSE, capture, clipboard, get, open
} from './helpers';

const REVIEWS = /diagnosticreviews$/;
const line = (message: string) => `time="2026-03-02T09:00:00Z" level=error msg="${ message }"\n`;
const refused = '[ERROR]  503 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again\n';
const analyse = (page: Page) => page.getByRole('button', { name: 'Analyse', exact: true }).click();
const paste = (page: Page) => page.getByLabel('Paste text or drop files here');
const evidence = (page: Page) => page.locator('.finding > .evidence').first();
const choose = (page: Page, name: string, text: string) => page.locator('input[type=file]').setInputFiles({
  name, mimeType: 'text/plain', buffer: Buffer.from(text)
});

test('a pasted log gets its deciding and harmless lines, as text and without its token', async({ page }) => {
  await open(page, ANALYSE);
  await paste(page).fill([
    'Rancher agent version v2.15.1 is starting',
    'Operation cannot be fulfilled: the object has been modified',
    'Failed to connect to proxy. <img src=x id=injected> token=s3cr3tv4lue dial tcp: lookup rancher.example.com: no such host',
  ].map(line).join(''));
  await analyse(page);

  await expect(page.getByTestId('cause')).toContainText('ServerNameUnresolved');
  await expect(evidence(page)).toContainText('<img src=x id=injected>');
  await page.getByTestId('harmless').locator('summary').click();
  await expect(page.getByTestId('harmless').getByText('pasted:2')).toBeVisible();
  await expect(page.getByTestId('review')).not.toContainText('s3cr3tv4lue');
  await expect(page.locator('#injected')).toHaveCount(0);
  await capture(page, 'analyse');
});

test('a large UTF-16 file is read, and an archive and an empty file are turned away', async({ page }) => {
  await open(page, ANALYSE);
  await page.locator('input[type=file]').setInputFiles([
    {
      name: 'node.log', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${ line('"quoted" noise').repeat(40_000) }${ refused }`, 'utf16le')
    },
    {
      name: 'bundle.tar.gz', mimeType: 'application/gzip', buffer: Buffer.from([0x1F, 0x8B, 8])
    },
    {
      name: 'nothing.log', mimeType: 'text/plain', buffer: Buffer.from('')
    },
  ]);
  await expect(page.getByText('bundle.tar.gz is not a text file')).toBeVisible();
  await expect(page.getByText('nothing.log is empty')).toBeVisible();
  const [request] = await Promise.all([page.waitForRequest(REVIEWS), analyse(page)]);

  expect(request.postDataBuffer()?.length).toBeLessThan(1 << 20);
  await expect(page.getByText(/node.log is large, so \d+ of its 40001 lines/)).toBeVisible();
  await expect(page.getByTestId('cause')).toContainText('NodeRegistrationClosed');
  await expect(evidence(page)).toContainText('node.log:40001');
  await page.getByRole('button', { name: 'Copy report' }).click();
  await expect.poll(() => clipboard(page)).toContain('node.log:40001');
});

test('a 20 MB paste stays out of the text box, and a line from its middle gives the cause', async({ page }) => {
  const noise = (from: number) => Array.from({ length: 100_000 }, (_, i) => `time="2026-03-02T09:00:00Z" level=info msg="Syncing item ${ from + i } of a very long list, as usual"\n`).join('');
  const text = `${ noise(0) }{\nkind: nothing\n${ line('Failed to connect to proxy. dial tcp: lookup rancher.example.com: no such host') }${ noise(100_000) }`;

  await open(page, ANALYSE);
  await paste(page).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('button', { name: 'Remove pasted.txt' })).toBeVisible();
  await expect(paste(page)).toHaveValue('');
  await analyse(page);
  await expect(page.getByTestId('cause')).toContainText('ServerNameUnresolved');
  await expect(evidence(page)).toContainText('pasted.txt:100003');
  await capture(page, 'large');
});

test('a log joined to local keeps its own cause, and one older than its cluster gives none', async({ page }) => {
  const example = (name: string) => readFileSync(join(__dirname, '../../examples', name), 'utf8');

  await open(page, `${ ANALYSE }?id=local`);
  for (const [name, code] of [['node-503.log', 'NodeRegistrationClosed'], ['agent-wrong-certificate.log', 'ServerCertNameMismatch']]) {
    await paste(page).fill(example(name));
    await analyse(page);
    await expect(page.getByTestId('review')).toContainText(code);
    await expect(page.getByTestId('review').getByTestId('verdict')).not.toHaveText(/Healthy|Degraded/);
    await expect(page.getByTestId('review')).not.toContainText('another cluster');
  }

  await page.locator('.labeled-select').click();
  await page.getByRole('option', { name: /prod-rke2/ }).click();
  await paste(page).fill(`ERROR: https://rancher.example.com/ping is not accessible (Could not resolve host: rancher.example.com)\n${ line('Failed to connect to proxy. dial tcp: lookup rancher.example.com: no such host') }`);
  await analyse(page);
  await expect(page.getByTestId('review')).toContainText('before the cluster was created');
  await expect(page.getByTestId('review')).not.toContainText('ServerNameUnresolved');
});

test('files of one name are all read, also one padded with NULs', async({ page }) => {
  await open(page, ANALYSE);
  await choose(page, 'node.log', `${ '\0'.repeat(2000) }${ refused }`);
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(1);
  await choose(page, 'node.log', line('Operation cannot be fulfilled: the object has been modified'));
  await expect(page.getByRole('button', { name: /^Remove/ })).toHaveText([/^node.log/, /^\(2\) node.log/]);
  await analyse(page);
  await expect(page.getByTestId('cause')).toContainText('NodeRegistrationClosed');
  await expect(page.getByTestId('harmless')).toContainText('(2) node.log:1');
});

test('an answer lasts as long as its input, also across Back', async({ page }) => {
  await open(page, ANALYSE);
  await paste(page).fill(refused);
  await analyse(page);
  await page.getByRole('button', { name: 'Copy report' }).click();
  await expect.poll(() => clipboard(page)).toContain('NodeRegistrationClosed');

  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByTestId('platform')).toBeVisible();
  await page.goBack();
  await expect(paste(page)).toHaveValue(refused);
  await expect(page.getByTestId('cause')).toContainText('NodeRegistrationClosed');

  await paste(page).fill('other');
  await expect(page.getByTestId('review')).toHaveCount(0);

  await page.route(REVIEWS, async(route) => {
    await paste(page).fill('typed while waiting');
    await route.continue();
  });
  await paste(page).fill(refused);
  await Promise.all([page.waitForResponse(REVIEWS), analyse(page)]);
  await expect(page.getByRole('button', { name: 'Analyse', exact: true })).toBeEnabled();
  await expect(page.getByTestId('review')).toHaveCount(0);
});

test("pasted objects are judged by their own clock, and link to nothing of this Rancher's", async({ page }) => {
  await open(page, ANALYSE);
  await paste(page).fill(JSON.stringify(get('clusters.management.cattle.io/c-g2m8s'), (key, value) => (['managedFields', 'creationTimestamp'].includes(key) ? undefined : value)));
  await analyse(page);
  await expect(page.getByTestId('review')).toContainText('As of Mar 2, 2026');
  await expect(page.locator('.stages [aria-current=step]')).toContainText(/for .*min/);
  await expect(page.locator('.evidence li').first()).toContainText('c-g2m8s');
  await expect(page.locator('.evidence a')).toHaveCount(0);
});

test('prose, a document that is too large and a failed request get a reason, and no verdict', async({ page }) => {
  await open(page, `${ ANALYSE }?id=c-k9p4f`);
  await paste(page).fill('Dear colleagues, lunch is at noon.');
  await analyse(page);
  await expect(page.getByText('Nothing in the input was recognised')).toBeInViewport();
  await expect(page.getByTestId('verdict')).toHaveCount(0);

  let status = 0;

  // One route for all: while Playwright removes a page's last route, it loses one that is added.
  await page.route(REVIEWS, (route) => (status ? route.fulfill({ status, body: '<html>nginx</html>' }) : route.abort()));
  for (const [answered, sentence] of [[502, 'did not answer'], [413, 'too large for a proxy'], [0, 'did not answer']] as const) {
    status = answered;
    await analyse(page);
    await expect(page.getByTestId('failure')).toContainText(sentence);
  }

  await choose(page, 'all.yaml', 'apiVersion: v1\nkind: Pod\n---\n'.repeat(50_000));
  await expect(page.getByTestId('problem')).toContainText(/all.yaml.*diagnose --from/);
});

test('errors that no rule explains are folded, fatal ones first, above what to do next', async({ page }) => {
  await open(page, ANALYSE);
  await paste(page).fill(`${ line('widget 7 is sideways') }${ line('widget 8 is sideways') }${ line('the <b>gizmo</b> melted').replace('error', 'fatal') }`);
  await analyse(page);
  await expect(page.getByTestId('unexplained')).toHaveText([/fatal.*pasted:3.*the <b>gizmo<\/b> melted/, /2 lines.*widget 8 is sideways/]);
  await expect(page.getByTestId('review')).toContainText(/widget 8 is sideways.*What to do/);
  await capture(page, 'unexplained');
});

test("a user's own rule is worded in Chinese", async({ page }) => {
  await open(page, ANALYSE, { R_LOCALE: 'zh-hans' });
  await page.getByLabel('在此粘贴文本或拖入文件').fill(line('dial failed: blocked by egress policy'));
  await page.getByRole('button', { name: '分析', exact: true }).click();
  await expect(page.getByTestId('cause')).toContainText('公司代理拒绝了 agent');
  await expect(page.locator('.steps')).toContainText('请网络团队放行 Rancher 的地址。');
});

test("the server's complaints are in Chinese too", async({ page }) => {
  const review = () => page.getByRole('button', { name: '分析', exact: true }).click();
  const cluster = (metadata: string) => `---\napiVersion: management.cattle.io/v3\nkind: Cluster\nmetadata: ${ metadata }\n`;

  await open(page, ANALYSE, { R_LOCALE: 'zh-hans' });
  await page.locator('textarea').fill(cluster('['));
  await review();
  await expect(page.getByText(/pasted 第 \d 行：.*YAML/)).toBeVisible();
  await page.locator('textarea').clear();
  await choose(page, 'all.yaml', Array.from({ length: 501 }, (_, i) => cluster(`{name: c-${ i }}`)).join(''));
  await review();
  await expect(page.getByTestId('failure')).toContainText('输入中有 501 个集群');
});

test('an Unknown shows its cause as a lead, and an alternative step shares a number', async({ page }) => {
  await page.route(REVIEWS, async(route) => {
    const json = await (await route.fetch()).json();

    json.status.verdict = 'Unknown';
    json.status.cause.remedy = [{ text: 'Mend it.', where: 'Node' }, {
      text: 'Replace it.', where: 'Local', alternative: true, command: 'true'
    }, { text: 'Wait.' }];
    await route.fulfill({ json });
  });
  await open(page, ANALYSE);
  await paste(page).fill(line('Failed to connect to proxy. dial tcp: lookup rancher.example.com: no such host'));
  await analyse(page);
  await expect(page.getByTestId('cause')).toContainText('Possible cause:');
  await expect(page.getByTestId('cause')).toHaveClass(/\binfo\b/);
  await expect(page.locator('.steps').first().locator('> li')).toHaveText([/^On the node\s*Mend it.\s*Or\s*In Rancher's local cluster\s*Replace it./, 'Wait.']);
  await capture(page, 'lead');
});
