<script setup lang="ts">
import { useSay } from '../text';
import type { StageState } from '../types';

defineProps<{ state: StageState }>();
const say = useSay();
const marks: Record<StageState, string> = {
  Passed: '✓', Waiting: '…', Failed: '✕', NotReached: '', Unknown: '?',
};
</script>

<template>
  <span
    class="mark"
    :class="state"
    role="img"
    :aria-label="say(`state.${state}`)"
    :title="say(`state.${state}`)"
  >{{ marks[state] }}</span>
</template>

<style lang="scss" scoped>
.mark {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  box-sizing: border-box;
  width: 22px;
  height: 22px;
  border: 2px solid currentColor;
  border-radius: 50%;
  background: var(--body-bg);
  color: var(--muted);
  font-size: 12px;
  font-weight: bold;
}

.Waiting { color: var(--info); }
.NotReached { border-style: dotted; }

.Passed {
  border-color: var(--success);
  background: var(--success);
  color: var(--success-text);
}

.Failed {
  border-color: var(--error);
  background: var(--error);
  color: var(--error-text);
}
</style>
