<script setup lang="ts">
import { Banner } from '@components/Banner';
import ClusterTable from '../components/ClusterTable.vue';
import FeedStatus from '../components/FeedStatus.vue';
import PlatformPanel from '../components/PlatformPanel.vue';
import { CLUSTERS, useFeed } from '../feed';
import { useSay } from '../text';
import type { ClusterDiagnostic } from '../types';

const say = useSay();
const { state, all, retry } = useFeed<ClusterDiagnostic>(CLUSTERS);
</script>

<template>
  <div>
    <h1>{{ say('ui.product') }}</h1>
    <FeedStatus
      :state="state"
      @retry="retry"
    >
      <PlatformPanel />
      <ClusterTable
        v-if="all.length"
        :clusters="all"
      />
      <Banner
        v-else
        color="info"
      >
        {{ say('label.noClusters') }}
      </Banner>
    </FeedStatus>
  </div>
</template>
