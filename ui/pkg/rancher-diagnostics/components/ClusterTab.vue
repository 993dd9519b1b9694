<script setup lang="ts">
import { RancherCluster, managementID } from '../types';
import ClusterDiagnosis from './ClusterDiagnosis.vue';

defineProps<{ resource: RancherCluster }>();
</script>

<template>
  <ClusterDiagnosis :id="managementID(resource)" />
</template>
