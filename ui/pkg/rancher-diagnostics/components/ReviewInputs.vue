<script setup lang="ts">
import { Banner } from '@components/Banner';
import { ref, watch } from 'vue';
import { useStore } from 'vuex';
import { fetchAgent, mainTunnelIsUp, reasonOf } from '../review/api';
import { MAX_INPUTS, readFile } from '../review/inputs';
import { useSay } from '../text';
import type { ClusterDiagnostic, Input } from '../types';

const props = defineProps<{ cluster?: ClusterDiagnostic }>();
const emit = defineEmits<{ fetched: [] }>();
const pasted = defineModel<string>('pasted', { required: true });
const files = defineModel<Input[]>('files', { required: true });
const say = useSay();
const store = useStore();
const picker = ref<HTMLInputElement>();
const problems = ref<string[]>([]);
const fetching = ref(false);
let fetched: string[] = [];

// One cluster's pods must not be taken for another's.
watch(() => props.cluster?.id, () => {
  files.value = files.value.filter(({ name }) => !fetched.includes(name));
});

function add(inputs: Input[]): void {
  const all = [...files.value.filter((held) => !inputs.some(({ name }) => name === held.name)), ...inputs];

  // One place is the pasted text's.
  files.value = all.slice(0, MAX_INPUTS - 1);
  if (all.length >= MAX_INPUTS) {
    problems.value.push(say('ui.tooManyFiles', { count: MAX_INPUTS - 1 }));
  }
}

async function addFiles(list?: FileList | null): Promise<void> {
  const chosen = [...list ?? []];
  const read = await Promise.all(chosen.map((file) => readFile(file).catch(() => undefined)));

  problems.value = chosen.filter((_, i) => !read[i]).map(({ name }) => say('ui.notText', { name }));
  add(read.filter((input): input is Input => !!input));
  if (picker.value) {
    picker.value.value = ''; // so that the same file can be chosen again
  }
}

async function addAgent(id: string): Promise<void> {
  fetching.value = true;
  try {
    const { inputs, unread } = await fetchAgent(store, id);

    if (id === props.cluster?.id) {
      problems.value = unread.map((problem) => say('notice.skippedInput', { problem }));
      fetched = [...fetched, ...inputs.map(({ name }) => name)];
      add(inputs);
      emit('fetched');
    }
  } catch (error) {
    problems.value = [say('ui.fetchFailed', { reason: reasonOf(error) })];
  }
  fetching.value = false;
}
</script>

<template>
  <div
    @dragover.prevent
    @drop.prevent="addFiles($event.dataTransfer?.files)"
  >
    <textarea
      v-model="pasted"
      rows="8"
      wrap="off"
      spellcheck="false"
      :aria-label="say('ui.pasteHere')"
      :placeholder="say('ui.pasteHere')"
    />
    <div class="sources">
      <input
        ref="picker"
        type="file"
        class="hide"
        multiple
        @change="addFiles(picker?.files)"
      >
      <button
        class="btn btn-sm role-secondary"
        @click="picker?.click()"
      >
        {{ say('ui.chooseFiles') }}
      </button>
      <button
        v-if="cluster && mainTunnelIsUp(cluster.status)"
        class="btn btn-sm role-secondary"
        :disabled="fetching"
        @click="addAgent(cluster.id)"
      >
        {{ say(fetching ? 'ui.loading' : 'ui.fetchAgent') }}
      </button>
      <button
        v-for="file in files"
        :key="file.name"
        class="btn btn-sm role-secondary"
        :aria-label="say('ui.remove', { name: file.name })"
        @click="files = files.filter((other) => other !== file)"
      >
        {{ file.name }}&nbsp;<i class="icon icon-close" />
      </button>
    </div>
    <Banner
      v-for="problem in problems"
      :key="problem"
      color="warning"
    >
      {{ problem }}
    </Banner>
  </div>
</template>

<style lang="scss" scoped>
textarea {
  font-family: $mono-font;
  font-size: 13px;
  resize: vertical;
}

.sources {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin: 10px 0;
}
</style>
