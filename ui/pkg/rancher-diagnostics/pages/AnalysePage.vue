<script setup lang="ts">
import { Banner } from '@components/Banner';
import LabeledSelect from '@shell/components/form/LabeledSelect';
import { computed, ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import { useStore } from 'vuex';
import CopyReport from '../components/CopyReport.vue';
import DecidingLines from '../components/DecidingLines.vue';
import DiagnosisDetails from '../components/DiagnosisDetails.vue';
import FeedStatus from '../components/FeedStatus.vue';
import ReviewInputs from '../components/ReviewInputs.vue';
import StageProgress from '../components/StageProgress.vue';
import VerdictBadge from '../components/VerdictBadge.vue';
import { CLUSTERS, useFeed } from '../feed';
import { reasonOf, review } from '../review/api';
import { fit, restoreLineNumbers } from '../review/inputs';
import { useSay } from '../text';
import type { ClusterDiagnostic, Diagnosis, Input } from '../types';

const say = useSay();
const store = useStore();
const {
  state, all, byID, retry
} = useFeed<ClusterDiagnostic>(CLUSTERS);

const clusterID = ref(String(useRoute().query.id ?? ''));
const pasted = ref('');
const files = ref<Input[]>([]);
const busy = ref(false);
const failure = ref('');
const shortened = ref<string[]>([]);
const result = ref<Diagnosis>();

const inputs = computed(() => [{ name: 'pasted', text: pasted.value }, ...files.value].filter(({ text }) => text.trim()));
const choices = computed(() => [
  { value: '', label: say('ui.noCluster') },
  ...all.value.map(({ id, status }) => ({ value: id, label: `${ status.displayName } (${ id })` })),
]);

// An answer must not seem to be about a cluster that was chosen afterwards.
watch(clusterID, () => {
  result.value = undefined;
});

async function analyse(): Promise<void> {
  const fitted = fit(inputs.value);

  shortened.value = fitted.filter(({ dropped }) => dropped).map(({ name }) => name);
  [busy.value, failure.value, result.value] = [true, '', undefined];
  try {
    result.value = restoreLineNumbers(await review(store, fitted, clusterID.value), fitted);
  } catch (error) {
    failure.value = say('ui.reviewFailed', { reason: reasonOf(error) });
  }
  busy.value = false;
}
</script>

<template>
  <div>
    <h1>{{ say('ui.analyse') }}</h1>
    <FeedStatus
      :state="state"
      @retry="retry"
    >
      <p class="mb-10">
        {{ say('ui.analyseIntro') }}
      </p>
      <div class="cluster mb-10">
        <LabeledSelect
          v-model:value="clusterID"
          :label="say('ui.joinCluster')"
          :options="choices"
          :disabled="busy"
        />
      </div>
      <ReviewInputs
        v-model:pasted="pasted"
        v-model:files="files"
        :cluster="byID(clusterID)"
        @fetched="analyse"
      />
      <div>
        <button
          class="btn role-primary"
          :disabled="busy || !inputs.length"
          @click="analyse"
        >
          {{ say(busy ? 'ui.loading' : 'ui.run') }}
        </button>
      </div>
      <div aria-live="polite">
        <Banner
          v-if="shortened.length"
          color="warning"
        >
          {{ say('ui.shortened', { names: shortened.join(', ') }) }}
        </Banner>
        <Banner
          v-if="failure"
          color="error"
        >
          {{ failure }}
        </Banner>
        <section
          v-if="result"
          data-testid="review"
        >
          <div class="heading">
            <VerdictBadge :verdict="result.verdict" />
            <CopyReport
              :heading="say('label.review')"
              :diagnosis="result"
            />
          </div>
          <StageProgress :diagnosis="result" />
          <DiagnosisDetails
            :diagnosis="result"
            :cluster-id="clusterID"
          >
            <DecidingLines :diagnosis="result" />
          </DiagnosisDetails>
        </section>
      </div>
    </FeedStatus>
  </div>
</template>

<style lang="scss" scoped>
.cluster { max-width: 480px; }

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-top: 20px;
  padding-top: 20px;
  border-top: 1px solid var(--border);
}
</style>
