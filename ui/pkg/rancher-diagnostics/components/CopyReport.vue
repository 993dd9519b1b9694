<script setup lang="ts">
import { reportOf } from '../report';
import { useSay } from '../text';
import type { Diagnosis } from '../types';
import CopyButton from './CopyButton.vue';

defineProps<{ heading: string; diagnosis: Diagnosis }>();
const say = useSay();
</script>

<template>
  <CopyButton
    :text="reportOf(say, heading, diagnosis)"
    :label="say('ui.copyReport')"
  />
</template>
