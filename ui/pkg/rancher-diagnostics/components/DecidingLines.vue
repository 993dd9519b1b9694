<script setup lang="ts">
import { computed } from 'vue';
import { messageOf, titleOf, useSay } from '../text';
import { Diagnosis, allFindings } from '../types';

const props = defineProps<{ diagnosis: Diagnosis }>();
const say = useSay();

// These are the server's quotations, not the input itself, so they hold no credential.
const lines = computed(() => {
  const { harmless = [] } = props.diagnosis;
  const deciding = allFindings(props.diagnosis)
    .flatMap((finding) => (finding.evidence ?? []).map((evidence) => ({
      ...evidence, deciding: true, note: titleOf(say, finding.code)
    })));
  const excused = harmless.map(({ example, reason, count }) => ({
    ...example, deciding: false, note: say('ui.harmless', { count, reason: messageOf(say, reason) })
  }));

  return [...deciding, ...excused]
    .filter(({ file, line }, i, all) => file && all.findIndex((other) => other.file === file && other.line === line) === i)
    .sort((a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0));
});
</script>

<template>
  <section
    v-if="lines.length"
    class="mt-20"
    data-testid="lines"
  >
    <h3>{{ say('ui.lines') }}</h3>
    <div
      v-for="line in lines"
      :key="`${line.file}:${line.line}`"
      class="line"
      :class="{ deciding: line.deciding }"
    >
      <div>
        <span class="text-muted">{{ line.file }}:{{ line.line }}</span>
        <component :is="line.deciding ? 'strong' : 'span'">
          {{ line.note }}
        </component>
      </div>
      <component :is="line.deciding ? 'mark' : 'samp'">
        {{ line.seen }}
      </component>
    </div>
  </section>
</template>

<style lang="scss" scoped>
h3 { font-size: 16px; }

.line {
  margin-bottom: 4px;
  padding: 6px 10px;
  border-left: 3px solid var(--border);

  .text-muted { margin-right: 8px; }

  &.deciding {
    border-color: var(--error);
    background: var(--error-banner-bg);
  }
}

mark, samp {
  background: none;
  color: inherit;
  font-family: $mono-font;
  font-size: 13px;
}
</style>
