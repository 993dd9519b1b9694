import type { IPlugin } from '@shell/core/types';
import { PRODUCT, analysePage, overviewPage } from './routes';

export function init(plugin: IPlugin, store: unknown): void {
  const { product, virtualType, basicType } = plugin.DSL(store, PRODUCT);

  product({
    icon: 'compass', inStore: 'management', showClusterSwitcher: false, weight: 50, to: overviewPage(),
  });
  virtualType({
    name: 'overview', labelKey: `${ PRODUCT }.overview`, weight: 2, route: overviewPage(),
  });
  virtualType({
    name: 'analyse', labelKey: `${ PRODUCT }.analyse`, weight: 1, route: analysePage(),
  });
  basicType(['overview', 'analyse']);
}
