import { Ref, onUnmounted, ref } from 'vue';

/** The time, ticking while the component is shown: the API sends timestamps, never ages. */
export function useNow(): Ref<number> {
  const now = ref(Date.now());
  const timer = setInterval(() => {
    now.value = Date.now();
  }, 15_000);

  onUnmounted(() => clearInterval(timer));

  return now;
}
