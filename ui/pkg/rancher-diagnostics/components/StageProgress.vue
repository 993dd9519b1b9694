<script setup lang="ts">
import { useNow } from '../clock';
import { durationOf, useSay } from '../text';
import type { Diagnosis } from '../types';
import StageMark from './StageMark.vue';

defineProps<{ diagnosis: Diagnosis }>();
const say = useSay();
const now = useNow();
</script>

<template>
  <ol
    class="stages"
    :aria-label="say('label.stages')"
  >
    <li
      v-for="stage in diagnosis.stages"
      :key="stage.name"
      :class="stage.state"
      :aria-current="stage.name === diagnosis.stage ? 'step' : undefined"
    >
      <StageMark :state="stage.state" />
      <span>{{ say(`stage.${stage.name}`, {}, stage.message) }}</span>
      <span
        v-if="stage.name === diagnosis.stage"
        class="here"
      >
        {{ say(stage.state === 'Failed' ? 'ui.stuck' : `state.${stage.state}`) }}
        {{ diagnosis.since && say('label.duration', { duration: durationOf(say, diagnosis.since, now) }) }}
      </span>
    </li>
  </ol>
</template>

<style lang="scss" scoped>
.stages {
  display: flex;
  flex-wrap: wrap;
  row-gap: 16px;
  margin: 20px 0;
  padding: 0;
  list-style: none;
}

li {
  position: relative;
  display: flex;
  flex: 1 0 110px;
  flex-direction: column;
  align-items: center;
  gap: 6px;
  padding: 0 8px;
  text-align: center;

  &:not(:last-child)::after {
    content: '';
    position: absolute;
    top: 10px;
    left: calc(50% + 16px);
    width: calc(100% - 32px);
    border-top: 2px dotted var(--border);
  }

  &.Passed:not(:last-child)::after { border-top: 2px solid var(--success); }
  &.NotReached { color: var(--muted); }
  &[aria-current] { font-weight: 600; }
  &.Failed .here { color: var(--error); }
}
</style>
