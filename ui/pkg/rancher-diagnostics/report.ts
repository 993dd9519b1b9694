import { Say, headlineOf, messageOf, summaryOf } from './text';
import type { Diagnosis, Evidence, Finding, Step } from './types';

const plain = (text: string): string => text.replace(/[\\`*[\]<>|~&@#]|\b_|_\b/g, '\\$&');

/** More backticks than the text has in a row. */
const fenceFor = (text: string, least: number): string => '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));

export function placeOf(say: Say, { object, file, line }: Evidence): string {
  if (!object) {
    return file ? `${ file }:${ line }` : '';
  }
  const kind = [object.kind, object.group].filter(Boolean).join('.');
  const name = [object.namespace, object.name].filter(Boolean).join('/');

  return `${ kind } ${ name }${ object.downstream ? ` (${ say('label.downstream') })` : '' }`.trim();
}

function stepLines(say: Say, step: Step): string[] {
  const text = `1. ${ step.destructive ? `**${ say('label.destructive') }:** ` : '' }${ plain(messageOf(say, step)) } (${ say(`place.${ step.where }`) })`;
  const fence = fenceFor(step.command ?? '', 3);

  return step.command ? [text, `   ${ fence }sh`, `   ${ step.command }`, `   ${ fence }`] : [text];
}

function findingLines(say: Say, label: string, finding: Finding): string[] {
  return [
    '', `### ${ say(label) }: ${ finding.code } (${ say(`confidence.${ finding.confidence }`) })`,
    '', plain(summaryOf(say, finding)),
    '', ...(finding.evidence ?? []).map((evidence) => {
      const fence = fenceFor(evidence.seen, 1);

      return `- ${ plain(`${ placeOf(say, evidence) } ${ evidence.field ?? '' }`.trim()) }: ${ fence } ${ evidence.seen } ${ fence }`;
    }),
    '', ...(finding.remedy ?? []).flatMap((step) => stepLines(say, step)),
  ];
}

/** A diagnosis as Markdown, for a ticket or a forum. */
export function reportOf(say: Say, title: string, diagnosis: Diagnosis): string {
  const { cause, findings, notices = [] } = diagnosis;

  return [
    `## ${ plain(title) }: ${ say(`verdict.${ diagnosis.verdict }`) }`, '',
    ...diagnosis.stages.map((stage) => `- ${ say(`stage.${ stage.name }`, {}, stage.message) } (${ say(`state.${ stage.state }`) })`),
    ...cause ? findingLines(say, 'label.cause', cause) : ['', headlineOf(say, diagnosis)],
    ...findings.flatMap((finding) => findingLines(say, finding.causedBy ? 'label.consequences' : 'label.also', finding)),
    ...notices.length ? ['', `### ${ say('label.notices') }`, ''] : [],
    ...notices.map((notice) => `- ${ plain(messageOf(say, notice)) }`), '',
  ].join('\n');
}
