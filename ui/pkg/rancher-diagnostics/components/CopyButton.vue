<script setup lang="ts">
import CopyToClipboard from '@shell/components/CopyToClipboard';
import { useSay } from '../text';

defineProps<{ text: string; label: string }>();
const say = useSay();
</script>

<template>
  <CopyToClipboard
    :text="text"
    size="sm"
    action-color="role-secondary"
    :action-label="label"
    :waiting-label="label"
    :success-label="say('ui.copied')"
    :error-label="say('ui.copyFailed')"
  />
</template>
