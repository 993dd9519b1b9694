import { expect, test } from '@playwright/test';
import {
  OVERVIEW, capture, kubectl, open, patch, rows
} from './helpers';

const LIST = /\/v1\/diagnostics\.cattle\.io\.clusterdiagnostics?(\?|$)/;

test('the page says that it is loading, and that there are no clusters', async({ page }) => {
  let answer = (): void => undefined;
  const held = new Promise<void>((resolve) => {
    answer = resolve;
  });

  // The other tests need the fleet, so Steve's real answer is held back and then emptied.
  await page.route(LIST, async(route) => {
    const json = await (await route.fetch()).json();

    await held;
    await route.fulfill({
      json: {
        ...json, count: 0, data: []
      }
    });
  });
  await open(page, OVERVIEW);
  await expect(page.getByRole('status').filter({ hasText: 'Loading…' })).toBeVisible();
  answer();
  await expect(page.getByText('There are no clusters.')).toBeVisible();
  await capture(page, 'empty');
});

test('a change made while Steve lists still arrives', async({ page }) => {
  // Steve's own race, made certain: the objects are from before the change, and the revision from after it.
  await page.route(LIST, async(route) => {
    const before = await (await route.fetch()).json();

    patch('clusters.management.cattle.io/c-8tq3n', { spec: { displayName: 'renamed-meanwhile' } });
    await expect.poll(async() => (await route.fetch()).text()).toContain('renamed-meanwhile');
    const { revision } = await (await route.fetch()).json();

    await route.fulfill({ json: { ...before, revision } });
  }, { times: 1 });
  await open(page, OVERVIEW);
  await expect(rows(page).filter({ hasText: 'c-8tq3n' })).toContainText('renamed-meanwhile');
});

test('2,000 clusters are paged and searchable', async({ page }) => {
  const items = Array.from({ length: 2000 }, (_, i) => ({
    apiVersion: 'management.cattle.io/v3', kind: 'Cluster', metadata: { name: `c-many${ i }` }, spec: { displayName: `shop-${ i }` },
  }));

  kubectl(['create', '--validate=false', '-o', 'name', '-f', '-'], JSON.stringify({
    apiVersion: 'v1', kind: 'List', items
  }));
  await open(page, OVERVIEW);
  await expect(page.getByText(/of 2,?011/)).toBeVisible();
  await expect(rows(page)).toHaveCount(100);
  await page.getByRole('searchbox').fill('shop-1999');
  await expect(rows(page)).toHaveText([/c-many1999/]);
});

test('without the API, the page names the command to use', async({ page }) => {
  await open(page, OVERVIEW);
  await expect(rows(page).first()).toBeVisible();
  kubectl(['delete', 'apiservice', 'v1.diagnostics.cattle.io']);
  await expect(page.getByText('The diagnostics API is unavailable')).toBeVisible();
  await expect(page.locator('.command pre')).toHaveText('rancher-diagnostics diagnose');
  await capture(page, 'unavailable');
});
