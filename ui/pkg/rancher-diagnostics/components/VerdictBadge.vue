<script setup lang="ts">
import { BadgeState } from '@components/BadgeState';
import { useSay } from '../text';
import type { Verdict } from '../types';

defineProps<{ verdict: Verdict }>();
const say = useSay();
const colours: Record<Verdict, string> = {
  Blocked: 'bg-error', Disconnected: 'bg-error', Degraded: 'bg-warning', Unknown: 'bg-darker', Progressing: 'bg-info', Healthy: 'bg-success',
};
</script>

<template>
  <BadgeState
    :color="colours[verdict]"
    :label="say(`verdict.${verdict}`)"
    data-testid="verdict"
  />
</template>
