<script setup lang="ts">
import { Banner } from '@components/Banner';
import type { FeedState } from '../feed';
import { useSay } from '../text';
import CommandLine from './CommandLine.vue';

defineProps<{ state: FeedState }>();
defineEmits<{ retry: [] }>();
const say = useSay();
</script>

<template>
  <p
    v-if="state === 'loading'"
    role="status"
  >
    <i class="icon icon-spinner icon-spin" /> {{ say('ui.loading') }}
  </p>
  <Banner
    v-else-if="state === 'forbidden'"
    color="warning"
  >
    {{ say('ui.forbidden') }}
  </Banner>
  <div v-else-if="state === 'unavailable'">
    <Banner color="error">
      {{ say('ui.unavailable') }}
    </Banner>
    <CommandLine command="rancher-diagnostics diagnose" />
    <button
      class="btn btn-sm role-secondary mt-10"
      @click="$emit('retry')"
    >
      {{ say('ui.retry') }}
    </button>
  </div>
  <slot v-else />
</template>
