<script setup lang="ts">
import { computed } from 'vue';
import VerdictBadge from '../components/VerdictBadge.vue';
import { CLUSTERS, useFeed } from '../feed';
import { clusterPage } from '../routes';
import { headlineOf, useSay } from '../text';
import { ClusterDiagnostic, RancherCluster, managementID } from '../types';

defineOptions({ inheritAttrs: false });
const props = defineProps<{ row: RancherCluster }>();
const say = useSay();
const { byID } = useFeed<ClusterDiagnostic>(CLUSTERS);
const cluster = computed(() => byID(managementID(props.row)));
</script>

<template>
  <router-link
    v-if="cluster"
    :to="clusterPage(cluster.id)"
    :title="headlineOf(say, cluster.status)"
  >
    <VerdictBadge :verdict="cluster.status.verdict" />
  </router-link>
  <span
    v-else
    class="text-muted"
  >&mdash;</span>
</template>
