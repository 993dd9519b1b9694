import {
  ComputedRef, Ref, computed, ref, watch
} from 'vue';
import { Store, useStore } from 'vuex';

export const CLUSTERS = 'diagnostics.cattle.io.clusterdiagnostic';
export const PLATFORM = 'diagnostics.cattle.io.platformdiagnostic';
export const REVIEWS = 'diagnostics.cattle.io.diagnosticreview';

export type FeedState = 'loading' | 'ready' | 'forbidden' | 'unavailable';

/** One kind, kept current by Steve's subscription. */
export interface Feed<T> {
  state: Ref<FeedState>;
  all: ComputedRef<T[]>;
  byID: (id: string) => T | undefined;
  retry: () => void;
}

/** The HTTP status of a failed request of the shell's. */
export const statusOf = (error: unknown): number | undefined => (error as { _status?: number } | undefined)?._status;

/**
 * Steve reads a list's revision after its objects, so a subscription from that revision would miss
 * what changed in between. This one starts no later than the newest object that was listed.
 */
async function listAndSubscribe(store: Store<unknown>, type: string): Promise<void> {
  const listed: { metadata: { resourceVersion: string } }[] = await store.dispatch('management/findAll', { type, opt: { watch: false } });
  const { revision } = (store.state as { management: { types: Record<string, { revision?: string }> } }).management.types[type];
  const newest = listed.reduce((most, { metadata }) => Math.max(most, Number(metadata.resourceVersion)), 0);

  store.dispatch('management/watch', { type, revision: newest && newest < Number(revision) ? String(newest) : revision });
}

async function load(store: Store<unknown>, type: string): Promise<FeedState> {
  try {
    if (store.getters['management/schemaFor'](type, false, false)) {
      await listAndSubscribe(store, type);

      return 'ready';
    }
    // Steve hides a kind both when its API is down and when the user has no right to it. Discovery tells which.
    await store.dispatch('management/request', { url: '/apis/diagnostics.cattle.io/v1', redirectUnauthorized: false });

    return 'forbidden';
  } catch (error) {
    return statusOf(error) === 403 ? 'forbidden' : 'unavailable';
  }
}

// Every cell of a cluster list asks at once, so they share one load.
const loading = new Map<string, Promise<FeedState>>();

export function useFeed<T>(type: string): Feed<T> {
  const store = useStore();
  const served = computed(() => !!store.getters['management/schemaFor'](type, false, false));
  const state = ref<FeedState>(served.value && store.getters['management/haveAll'](type) ? 'ready' : 'loading');

  async function retry(): Promise<void> {
    const key = `${ type } ${ served.value }`;
    const result = loading.get(key) ?? load(store, type).finally(() => loading.delete(key));

    loading.set(key, result);
    state.value = await result;
  }

  watch(served, retry, { immediate: true });

  return {
    state,
    retry,
    all:  computed(() => (state.value === 'ready' ? store.getters['management/all'](type) : [])),
    byID: (id) => (state.value === 'ready' ? store.getters['management/byId'](type, id) : undefined),
  };
}
