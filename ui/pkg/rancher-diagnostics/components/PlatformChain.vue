<script setup lang="ts">
import { computed } from 'vue';
import { useSay } from '../text';
import type { Stage } from '../types';
import StageMark from './StageMark.vue';

const props = defineProps<{ stages: Stage[]; parent?: string }>();
const say = useSay();
const links = computed(() => props.stages.filter((stage) => stage.dependsOn === props.parent));
</script>

<template>
  <ul
    v-if="links.length"
    class="chain"
  >
    <li
      v-for="link in links"
      :key="link.name"
    >
      <span
        v-if="parent"
        class="arrow"
        aria-hidden="true"
      >→</span>
      <span
        class="node"
        :class="link.state"
        :title="say(`stage.${link.name}`, {}, link.message)"
        :data-testid="`link-${link.name}`"
      >
        <StageMark :state="link.state" />
        {{ say(`ui.link.${link.name}`, {}, link.name) }}
      </span>
      <PlatformChain
        :stages="stages"
        :parent="link.name"
      />
    </li>
  </ul>
</template>

<style lang="scss" scoped>
.chain {
  display: flex;
  flex-direction: column;
  gap: 4px;
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  display: flex;
  align-items: flex-start;
}

.arrow {
  padding: 0 3px;
  color: var(--muted);
  line-height: 30px;
}

.node {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 3px 10px 3px 3px;
  border: 1px solid var(--border);
  border-radius: 15px;
  white-space: nowrap;

  &.Failed {
    border-color: var(--error);
    background: var(--error-banner-bg);
    font-weight: 600;
  }
}
</style>
