import { expect, test } from '@playwright/test';
import {
  OVERVIEW, capture, clipboard, kubectl, open, patch, rows
} from './helpers';

test('the overview lists the worst first, and filters, searches and groups', async({ page }) => {
  await open(page, OVERVIEW);
  await expect(rows(page)).toHaveCount(11);
  await expect(rows(page).getByTestId('verdict')).toHaveText([...Array(6).fill('Blocked'), 'Disconnected', ...Array(4).fill('Healthy')]);
  await expect(page.getByTestId('platform').getByTestId('verdict')).toHaveText('Healthy');
  await capture(page, 'overview');

  const disconnected = page.getByRole('button', { name: /Disconnected\s1/ });

  await disconnected.press('Enter');
  await expect(rows(page)).toHaveText([/factory-7/]);
  await disconnected.press('Enter');

  await page.getByLabel('Flow', { exact: true }).selectOption('Hosted');
  await expect(rows(page)).toHaveText([/payments-eks/]);
  await page.getByLabel('Flow', { exact: true }).selectOption('');

  await page.getByText('Group by cause').click();
  await expect(page.locator('tr.group-row').last()).toHaveText('No cause (4)');
  await capture(page, 'grouped');

  await page.getByRole('searchbox').fill('SteveTunnel');
  await expect(rows(page)).toHaveText([/edge-shanghai/]);
});

test('a cluster shows its stuck stage, cause, evidence and steps', async({ page }) => {
  await open(page, OVERVIEW);
  await page.getByRole('link', { name: 'edge-shanghai' }).last().press('Enter');
  await expect(page.locator('.stages [aria-current=step]')).toContainText(/The cluster agent is connected\s*Stuck here for/);
  await expect(page.getByTestId('cause')).toContainText('SteveTunnelMissing');
  await expect(page.getByTestId('cause')).toContainText('Confidence:');
  await expect(page.locator('.evidence a').first()).toHaveAttribute('href', /\/c\/local\/explorer\/management.cattle.io.cluster\/c-4hx9w/);
  await capture(page, 'cluster');

  await page.locator('.command button').first().click();
  await expect.poll(() => clipboard(page)).toBe(await page.locator('.command pre').first().textContent());
  await page.getByRole('button', { name: 'Copy report' }).click();
  await expect.poll(() => clipboard(page)).toMatch(/^## edge-shanghai \(c-4hx9w\): Blocked\n[^]*### Cause: SteveTunnelMissing/);

  await open(page, `${ OVERVIEW }/c-d5r7k`);
  await expect(page.getByTestId('destructive').first()).toContainText('Destructive');
});

test("Rancher's own pages get a column and a tab", async({ page }) => {
  await open(page, '/home');
  await expect(rows(page).filter({ hasText: 'edge-shanghai' }).getByTestId('verdict')).toHaveText('Blocked');
  await open(page, '/c/_/manager/provisioning.cattle.io.cluster');
  await expect(rows(page).filter({ hasText: 'factory-7' }).getByTestId('verdict')).toHaveText('Disconnected');
  await capture(page, 'column');

  await open(page, '/c/_/manager/provisioning.cattle.io.cluster/fleet-default/c-4hx9w');
  await page.getByRole('tab', { name: 'Diagnosis' }).click();
  await expect(page.getByTestId('cause')).toContainText('SteveTunnelMissing');
  await capture(page, 'tab');
});

test('a platform fault arrives live, with its link marked', async({ page }) => {
  const turtles = (version: string) => patch('apps.catalog.cattle.io/rancher-turtles', { spec: { chart: { metadata: { version } } } }, '-n', 'cattle-turtles-system');
  const verdict = rows(page).filter({ hasText: 'prod-rke2' }).getByTestId('verdict');

  await open(page, OVERVIEW, { R_THEME: 'dark', R_PCS: 'dark' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(verdict).toHaveText('Healthy');
  turtles('108.0.4+up0.25.4');
  try {
    await expect(verdict).toHaveText('Degraded');
    await expect(page.getByTestId('link-CAPIRelease').getByRole('img')).toHaveAccessibleName('Failed');
    await capture(page, 'platform-dark');
    await page.getByText('Evidence and what to do').click();
    await expect(page.getByTestId('cause')).toContainText('SystemChartVersionMismatch');
  } finally {
    turtles('109.0.2+up0.26.2');
  }
  await expect(verdict).toHaveText('Healthy');
});

test("markup in a cluster's name stays text", async({ page }) => {
  const name = '<img src=x id=injected><b>lab</b>';

  patch('clusters.management.cattle.io/c-8tq3n', { spec: { displayName: name } });
  try {
    await open(page, OVERVIEW);
    await rows(page).getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
    await expect(page.locator('main #injected')).toHaveCount(0);
  } finally {
    patch('clusters.management.cattle.io/c-8tq3n', { spec: { displayName: 'lab' } });
  }
});

test('Chinese covers the menu, the cause and the steps', async({ page }) => {
  await open(page, `${ OVERVIEW }/c-4hx9w`, { R_LOCALE: 'zh-hans' });
  await expect(page.getByTestId('verdict')).toHaveText('受阻');
  await expect(page.getByRole('navigation').getByText('分析日志')).toBeVisible();
  for (const text of await page.locator('.sentence, .steps > li, .stages > li, .finding > p').allTextContents()) {
    expect(text).toMatch(/\p{Script=Han}/u);
  }
  await capture(page, 'chinese');
});

test('an owner sees one cluster and no platform; others see why not', async({ page }) => {
  await expect.poll(() => kubectl(['get', 'clusterrolebindings', '-o', 'name'])).toContain('owner:c-4hx9w');
  await open(page, OVERVIEW, { 'demo-user': 'alice' });
  await expect(rows(page)).toHaveText([/edge-shanghai/]);
  await expect(page.getByText('These are the clusters that you own')).toBeVisible();
  await expect(page.getByTestId('platform')).toHaveCount(0);
  await capture(page, 'owner');

  await open(page, `${ OVERVIEW }/c-d5r7k`);
  await expect(page.getByText('There is no diagnosis of this cluster that you may see')).toBeVisible();

  await open(page, OVERVIEW, { 'demo-user': 'carol' });
  await expect(page.getByText('You may not see any diagnosis')).toBeVisible();
});
