<script setup lang="ts">
import { Banner } from '@components/Banner';
import { ref, watch } from 'vue';

const props = defineProps<{ busy: boolean, failure?: string }>();
const region = ref<HTMLElement>();

watch(() => props.busy, (busy) => busy || region.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' });
</script>

<template>
  <div
    ref="region"
    aria-live="polite"
  >
    <Banner
      v-if="failure"
      color="error"
      data-testid="failure"
    >
      {{ failure }}
    </Banner>
    <slot />
  </div>
</template>
