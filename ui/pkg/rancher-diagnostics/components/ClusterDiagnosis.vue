<script setup lang="ts">
import { Banner } from '@components/Banner';
import { computed } from 'vue';
import { CLUSTERS, useFeed } from '../feed';
import { analysePage } from '../routes';
import { useSay } from '../text';
import type { ClusterDiagnostic } from '../types';
import CopyReport from './CopyReport.vue';
import DiagnosisDetails from './DiagnosisDetails.vue';
import FeedStatus from './FeedStatus.vue';
import StageProgress from './StageProgress.vue';
import VerdictBadge from './VerdictBadge.vue';

const props = defineProps<{ id: string; titled?: boolean }>();
const say = useSay();
const { state, byID, retry } = useFeed<ClusterDiagnostic>(CLUSTERS);
const status = computed(() => byID(props.id)?.status);
</script>

<template>
  <FeedStatus
    :state="state"
    @retry="retry"
  >
    <div
      v-if="status"
      data-testid="cluster-diagnosis"
    >
      <div class="heading">
        <h1 v-if="titled">
          {{ status.displayName || id }}
        </h1>
        <span role="status"><VerdictBadge :verdict="status.verdict" /></span>
        <span class="identity text-muted">{{ id }} · {{ say(`flow.${status.flow}`) }}</span>
        <router-link
          class="btn btn-sm role-secondary"
          :to="analysePage(id)"
        >
          {{ say('ui.analyse') }}
        </router-link>
        <CopyReport
          :heading="`${status.displayName} (${id})`"
          :diagnosis="status"
        />
      </div>
      <StageProgress :diagnosis="status" />
      <DiagnosisDetails
        :diagnosis="status"
        :cluster-id="id"
      />
    </div>
    <Banner
      v-else
      color="info"
    >
      {{ say('ui.noDiagnosis') }}
    </Banner>
  </FeedStatus>
</template>

<style lang="scss" scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 10px;
}

h1 {
  margin: 0;
  overflow-wrap: anywhere;
}

.identity { flex: 1; }
</style>
