<script setup lang="ts">
import LabeledSelect from '@shell/components/form/LabeledSelect';
import { computed, ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useStore } from 'vuex';
import FeedStatus from '../components/FeedStatus.vue';
import ReviewAnswer from '../components/ReviewAnswer.vue';
import ReviewInputs from '../components/ReviewInputs.vue';
import RunOutcome from '../components/RunOutcome.vue';
import { clusterOf, useFeed } from '../live/feed';
import { analyse } from '../review/analyse';
import { chooseCluster, draft, question } from '../review/draft';
import { analysePage } from '../routes';
import { useSay } from '../text';

const say = useSay();
const store = useStore();
const route = useRoute();
const router = useRouter();
const feed = useFeed();
const busy = ref(false);

const choices = computed(() => [
  { value: '', label: say('ui.noCluster') },
  ...feed.clusters.map(({ metadata, status }) => ({ value: metadata.name, label: `${ status.displayName } (${ metadata.name })` })),
]);

function choose(id: string): void {
  chooseCluster(id);
  router.replace(analysePage(id));
}

watch(() => route.query.id, (id) => {
  // The route also changes as the user leaves. The side menu's link names no cluster, which is not to choose none.
  if (route.name === analysePage().name && (id || draft.clusterID)) {
    choose(String(id || draft.clusterID));
  }
}, { immediate: true });

// What came from a cluster must go when the cluster does, or the right to see it.
const lost = computed(() => !!draft.clusterID && ['current', 'forbidden'].includes(feed.state) && !clusterOf(feed, draft.clusterID));

watch(lost, (isLost) => {
  if (isLost) {
    const problem = say('ui.clusterLost', { name: draft.clusterID });

    choose('');
    draft.problems = [problem];
  }
}, { immediate: true });

async function run(): Promise<void> {
  busy.value = true;
  await analyse(store, say);
  busy.value = false;
}
</script>

<template>
  <div>
    <h1>{{ say('ui.analyse') }}</h1>
    <FeedStatus>
      <p class="mb-10">
        {{ say('ui.analyseIntro') }}
      </p>
      <div class="cluster mb-10">
        <LabeledSelect
          :value="draft.clusterID"
          :label="say('ui.joinCluster')"
          :options="choices"
          @update:value="choose($event)"
        />
      </div>
      <ReviewInputs />
      <div>
        <button
          class="btn role-primary"
          :disabled="busy || draft.reading > 0 || !question.inputs.length"
          @click="run"
        >
          {{ say(busy ? 'ui.analysing' : 'ui.run') }}
        </button>
      </div>
      <RunOutcome
        :busy="busy"
        :failure="draft.failure"
      >
        <ReviewAnswer
          v-if="draft.answer"
          :answer="draft.answer"
        />
      </RunOutcome>
    </FeedStatus>
  </div>
</template>

<style lang="scss" scoped>
.cluster { max-width: 480px; }
</style>
