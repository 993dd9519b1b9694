<script setup lang="ts">
import { Banner } from '@components/Banner';
import { Checkbox } from '@components/Form/Checkbox';
import { ref } from 'vue';
import { useStore } from 'vuex';
import CertificateField from '../components/CertificateField.vue';
import FeedStatus from '../components/FeedStatus.vue';
import ForecastAnswer from '../components/ForecastAnswer.vue';
import RunOutcome from '../components/RunOutcome.vue';
import { foretell, form, proposal, result } from '../forecast/draft';
import { holdsKey } from '../forecast/pem';
import { useFeed } from '../live/feed';
import { useSay } from '../text';

/** Longer than any host's name, and shorter than most keys. */
const LONGEST_URL = 270;

const say = useSay();
const store = useStore();
const feed = useFeed();
const busy = ref(false);
const notURL = ref(false);

function editURL({ target }: Event): void {
  const box = target as HTMLInputElement;

  notURL.value = holdsKey(box.value) || box.value.length > LONGEST_URL;
  if (notURL.value) {
    box.value = '';
  }
  form.serverURL = box.value;
}

async function run(): Promise<void> {
  busy.value = true;
  await foretell(store, say);
  busy.value = false;
}
</script>

<template>
  <div>
    <h1>{{ say('ui.whatIf.title') }}</h1>
    <FeedStatus :forbidden-text="say('ui.whatIf.forbidden')">
      <template v-if="feed.seesEveryCluster">
        <p class="mb-20">
          {{ say('ui.whatIf.intro') }}
        </p>
        <form @submit.prevent="run">
          <div class="fields">
            <CertificateField
              v-model:value="form.servedCert"
              :label="say('ui.whatIf.servedCert')"
            />
            <div>
              <CertificateField
                v-model:value="form.cacerts"
                :label="say('ui.whatIf.cacerts')"
                :disabled="form.noCA"
              />
              <Checkbox
                v-model:value="form.noCA"
                class="mt-10"
                :label="say('ui.whatIf.noCA')"
              />
            </div>
            <div>
              <label>
                {{ say('ui.whatIf.serverURL') }}
                <input
                  :value="form.serverURL"
                  type="text"
                  spellcheck="false"
                  autocomplete="off"
                  :placeholder="say('ui.whatIf.unchanged')"
                  @input="editURL"
                >
              </label>
              <Banner
                v-if="notURL"
                color="warning"
                role="status"
              >
                {{ say('ui.whatIf.notURL') }}
              </Banner>
              <Checkbox
                v-model:value="form.oldURLGone"
                class="mt-10"
                :label="say('ui.whatIf.oldURLGone')"
                :disabled="!proposal.serverURL"
              />
            </div>
            <label>
              {{ say('ui.whatIf.mode') }}
              <select v-model="form.agentTLSMode">
                <option value="">{{ say('ui.whatIf.unchanged') }}</option>
                <option>strict</option>
                <option>system-store</option>
              </select>
            </label>
          </div>
          <button
            type="submit"
            class="btn role-primary"
            :disabled="busy || !Object.keys(proposal).length"
          >
            {{ say(busy ? 'ui.analysing' : 'ui.whatIf.run') }}
          </button>
          <span
            v-if="result.answer"
            class="text-muted ml-10"
          >{{ say('ui.asOf', { time: result.answer.asOf }) }}</span>
        </form>
        <RunOutcome
          :busy="busy"
          :failure="result.failure"
        >
          <ForecastAnswer
            v-if="result.answer?.forecast"
            :forecast="result.answer.forecast"
          />
        </RunOutcome>
      </template>
      <Banner
        v-else
        color="info"
      >
        {{ say('ui.whatIf.forbidden') }}
      </Banner>
    </FeedStatus>
  </div>
</template>

<style lang="scss" scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px 24px;
  margin-bottom: 16px;
}

label {
  display: block;
  color: var(--body-text);
}

input[type=text], select {
  height: 36px;
  margin-top: 6px;
  padding: 0 10px;
  appearance: auto;
}
</style>
