<script setup lang="ts">
import { Checkbox } from '@components/Form/Checkbox';
import SortableTable from '@shell/components/SortableTable';
import { computed, ref } from 'vue';
import { useNow } from '../clock';
import { clusterPage } from '../routes';
import { durationOf, headlineOf, titleOf, useSay } from '../text';
import { ClusterDiagnostic, VERDICTS, Verdict } from '../types';
import VerdictBadge from './VerdictBadge.vue';

const props = defineProps<{ clusters: ClusterDiagnostic[] }>();
const say = useSay();
const now = useNow();
const verdict = ref<Verdict>();
const flow = ref('');
const grouped = ref(false);

const all = computed(() => props.clusters.map(({ id, status }) => ({
  id,
  name:    status.displayName || id,
  verdict: status.verdict,
  rank:    VERDICTS.indexOf(status.verdict),
  flow:    say(`flow.${ status.flow }`),
  since:   status.since ?? '',
  code:    status.cause?.code ?? '',
  summary: headlineOf(say, status),
})));

const flows = computed(() => [...new Set([...all.value.map((row) => row.flow), flow.value])].filter(Boolean).sort());
const counts = computed(() => VERDICTS.map((name) => ({ name, count: all.value.filter((row) => row.verdict === name).length })));

const rows = computed(() => {
  const shown = all.value.filter((row) => (!verdict.value || row.verdict === verdict.value) && (!flow.value || row.flow === flow.value));
  const groups = new Map<string, { worst: number; count: number }>();

  for (const { code, rank } of shown) {
    const { worst, count } = groups.get(code) ?? { worst: rank, count: 0 };

    groups.set(code, { worst: Math.min(worst, rank), count: count + 1 });
  }

  return shown.map((row) => {
    const { worst, count } = groups.get(row.code) ?? { worst: 0, count: 0 };

    return {
      ...row, groupRank: row.code ? worst : VERDICTS.length, group: `${ row.code ? titleOf(say, row.code) : say('ui.noCause') } (${ count })`
    };
  });
});

const headers = computed(() => [
  {
    name: 'verdict', label: say('label.verdict'), value: 'verdict', sort: ['rank', 'name'], width: 130,
  },
  {
    name: 'cluster', label: say('label.cluster'), value: 'name', sort: ['name'], search: ['name', 'id'], width: 200,
  },
  {
    name: 'flow', label: say('label.flow'), value: 'flow', sort: ['flow', 'rank'], width: 110,
  },
  {
    name: 'cause', label: say('label.cause'), value: 'summary', sort: ['code', 'name'], search: ['summary', 'code'],
  },
  {
    name: 'since', label: say('ui.waiting'), value: 'since', sort: ['since'], search: false, width: 130,
  },
]);
</script>

<template>
  <div>
    <div
      class="counts"
      role="group"
      :aria-label="say('ui.filterByVerdict')"
    >
      <button
        v-for="{ name, count } in counts"
        :key="name"
        class="btn btn-sm"
        :class="verdict === name ? 'role-primary' : 'role-secondary'"
        :aria-pressed="verdict === name"
        @click="verdict = verdict === name ? undefined : name"
      >
        {{ say(`verdict.${name}`) }}&nbsp;<strong>{{ count }}</strong>
      </button>
    </div>
    <SortableTable
      :rows="rows"
      :headers="headers"
      key-field="id"
      default-sort-by="verdict"
      :group-by="grouped ? 'group' : null"
      :group-sort="['groupRank', 'code']"
      :table-actions="false"
      :row-actions="false"
      no-rows-key="sortableTable.noData"
      paging
    >
      <template #header-left>
        <div class="filters">
          <select
            v-model="flow"
            :aria-label="say('label.flow')"
          >
            <option value="">
              {{ say('ui.allFlows') }}
            </option>
            <option
              v-for="name in flows"
              :key="name"
            >
              {{ name }}
            </option>
          </select>
          <Checkbox
            v-model:value="grouped"
            :label="say('ui.groupByCause')"
          />
        </div>
      </template>
      <template #cell:verdict="{ row }">
        <VerdictBadge :verdict="row.verdict" />
      </template>
      <template #cell:cluster="{ row }">
        <router-link
          class="name"
          :to="clusterPage(row.id)"
        >
          {{ row.name }}
        </router-link>
        <div class="text-muted text-small">
          {{ row.id }}
        </div>
      </template>
      <template #cell:cause="{ row }">
        <span :class="{ 'text-muted': !row.code }">{{ row.summary }}</span>
        <div class="text-muted text-small">
          {{ row.code }}
        </div>
      </template>
      <template #cell:since="{ row }">
        {{ row.since ? durationOf(say, row.since, now) : '—' }}
      </template>
    </SortableTable>
  </div>
</template>

<style lang="scss" scoped>
.counts, .filters {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 10px;
}

.counts { margin-bottom: 12px; }
.filters :deep(.checkbox-container) { margin-top: 8px; }
.name { overflow-wrap: anywhere; }

select {
  width: 180px;
  height: 32px;
  padding: 0 8px;
  appearance: auto;
}
</style>
