<script setup lang="ts">
import { computed } from 'vue';
import { PLATFORM, useFeed } from '../feed';
import { headlineOf, useSay } from '../text';
import { type PlatformDiagnostic, allFindings } from '../types';
import CopyReport from './CopyReport.vue';
import DiagnosisDetails from './DiagnosisDetails.vue';
import PlatformChain from './PlatformChain.vue';
import VerdictBadge from './VerdictBadge.vue';

const say = useSay();
const { state, byID } = useFeed<PlatformDiagnostic>(PLATFORM);
const status = computed(() => byID('local')?.status);
const title = computed(() => ['Rancher', status.value?.rancherVersion, status.value?.installation && `(${ status.value.installation })`].filter(Boolean).join(' '));
</script>

<template>
  <section
    v-if="status"
    class="platform"
    data-testid="platform"
  >
    <div class="heading">
      <h2>{{ title }}</h2>
      <VerdictBadge :verdict="status.verdict" />
      <span>{{ headlineOf(say, status) }}</span>
    </div>
    <div class="tree">
      <PlatformChain :stages="status.stages" />
    </div>
    <details v-if="allFindings(status).length || status.notices?.length">
      <summary>{{ say(allFindings(status).length ? 'ui.showDetails' : 'label.notices') }}</summary>
      <DiagnosisDetails :diagnosis="status" />
      <CopyReport
        :heading="title"
        :diagnosis="status"
      />
    </details>
  </section>
  <p
    v-else-if="state === 'forbidden'"
    class="text-muted mb-20"
  >
    {{ say('ui.ownerOnly') }}
  </p>
</template>

<style lang="scss" scoped>
.platform {
  margin-bottom: 20px;
  padding: 12px 16px;
  border: 1px solid var(--border);
  border-radius: var(--border-radius);
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 10px;
}

h2 {
  margin: 0;
  font-size: 18px;
}

.tree {
  padding: 12px 0 8px;
  overflow-x: auto;
}

summary {
  color: var(--link);
  cursor: pointer;
}
</style>
