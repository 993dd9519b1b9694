import type { Store } from 'vuex';
import { REVIEWS, statusOf } from '../feed';
import type { Diagnosis, Input } from '../types';

export async function review(store: Store<unknown>, inputs: Input[], clusterName: string): Promise<Diagnosis> {
  const data = {
    apiVersion: 'diagnostics.cattle.io/v1',
    kind:       'DiagnosticReview',
    metadata:   { name: 'review' },
    spec:       { clusterName, inputs: inputs.map(({ name, text }) => ({ name, text })) },
  };

  return (await store.dispatch('management/request', {
    url: `/v1/${ REVIEWS }s`, method: 'post', data
  })).status;
}

export function reasonOf(error: unknown): string {
  return [statusOf(error), (error as { message?: string } | undefined)?.message].filter(Boolean).join(' ');
}

export function mainTunnelIsUp(diagnosis: Diagnosis): boolean {
  return diagnosis.verdict !== 'Disconnected' &&
    diagnosis.stages.some(({ name, state }) => ['TunnelEstablished', 'AgentConnected'].includes(name) && state === 'Passed');
}

interface Pod {
  metadata: { name: string; creationTimestamp: string; managedFields?: unknown };
  status?: { containerStatuses?: { name: string; restartCount: number; state?: { waiting?: unknown } }[] };
}

const MAX_PODS = 10;

/** Reads the agent's pods and logs through Rancher's proxy, as the user. `unread` names logs that it refused. */
export async function fetchAgent(store: Store<unknown>, id: string): Promise<{ inputs: Input[]; unread: string[] }> {
  const pods = `/k8s/clusters/${ encodeURIComponent(id) }/api/v1/namespaces/cattle-system/pods`;
  // A 401 from the downstream cluster must not log the user out of Rancher.
  const get = async(url: string): Promise<string> => (await store.dispatch('management/request', {
    url, responseType: 'text', redirectUnauthorized: false
  })).data;
  const list: { items: Pod[] } = JSON.parse(await get(`${ pods }?labelSelector=app%3Dcattle-cluster-agent`));

  list.items = list.items.sort((a, b) => b.metadata.creationTimestamp.localeCompare(a.metadata.creationTimestamp)).slice(0, MAX_PODS);
  list.items.forEach((pod) => delete pod.metadata.managedFields);
  const inputs: Input[] = [{ name: 'agent-pods.json', text: JSON.stringify(list, null, 1) }];
  const unread: string[] = [];

  for (const { metadata, status } of list.items) {
    const container = status?.containerStatuses?.[0];
    const runs = [...container?.restartCount ? [true] : [], ...container && !container.state?.waiting ? [false] : []];

    for (const previous of runs) {
      // The server tells pods and restarts apart by this name.
      const name = `${ metadata.name }${ previous ? '-previous' : '' }.log`;
      const query = new URLSearchParams({
        container: container?.name ?? '', previous: String(previous), tailLines: '5000'
      });

      await get(`${ pods }/${ encodeURIComponent(metadata.name) }/log?${ query }`).then((text) => inputs.push({ name, text }), () => unread.push(name));
    }
  }

  return { inputs, unread };
}
