import { useStore } from 'vuex';
import messages from './generated/messages.json';
import type { Diagnosis, Finding, Message, Params } from './types';

const catalogue: Record<string, { en: string; zh: string } | undefined> = messages;

/** Words a sentence of the catalogue. The result is plain text, never markup. */
export type Say = (id: string, params?: Params, fallback?: string) => string;

export function sayIn(locale: string | null): Say {
  const language = locale?.startsWith('zh') ? 'zh' : 'en';

  // During an upgrade the server can be newer than this bundle, and its English then stands in.
  return (id, params = {}, fallback = id) => catalogue[id]?.[language].replace(
    /\{\{(\w+)(?:\|([^}]*))?\}\}/g,
    (_, name: string, otherwise?: string) => String(params[name] ?? otherwise ?? name.toUpperCase()),
  ) ?? fallback;
}

/** Follows the language that the user has chosen in Rancher. */
export function useSay(): Say {
  const store = useStore();

  return (...args) => sayIn(store.getters['i18n/current']())(...args);
}

export const messageOf = (say: Say, message: Message): string => say(message.id ?? '', message.params, message.text);

export const summaryOf = (say: Say, finding: Finding): string => say(finding.summaryID ?? '', finding.params, finding.summary);

export const titleOf = (say: Say, code: string): string => say(`${ code }.title`, {}, code);

export function headlineOf(say: Say, diagnosis: Diagnosis): string {
  return diagnosis.cause ? summaryOf(say, diagnosis.cause) : say(`summary.${ diagnosis.verdict }`, {}, say('summary.Suppressed'));
}

export function durationOf(say: Say, since: string, now: number): string {
  const minutes = Math.max(0, Math.floor((now - Date.parse(since)) / 60_000));
  const hours = Math.floor(minutes / 60);

  if (hours >= 48) {
    return say('ui.days', { days: Math.floor(hours / 24) });
  }

  return hours ? say('ui.hours', { hours, minutes: minutes % 60 }) : say(minutes ? 'ui.minutes' : 'ui.moments', { minutes });
}
