// The parts of diagnostics.cattle.io/v1 that the extension reads. The Go types in apis/ define them.

/** Worst first. */
export const VERDICTS = ['Blocked', 'Disconnected', 'Degraded', 'Unknown', 'Progressing', 'Healthy'] as const;

export type Verdict = typeof VERDICTS[number];
export type StageState = 'Passed' | 'Waiting' | 'Failed' | 'NotReached' | 'Unknown';
export type Params = Record<string, string | number>;

export interface Message {
  text: string;
  id?: string;
  params?: Params;
}

export interface Stage {
  name: string;
  state: StageState;
  message?: string;
  dependsOn?: string;
}

export interface ObjectReference {
  group?: string;
  kind: string;
  namespace?: string;
  name?: string;
  downstream?: boolean;
}

export interface Evidence {
  object?: ObjectReference;
  field?: string;
  file?: string;
  line?: number;
  seen: string;
}

export interface Step extends Message {
  command?: string;
  where?: string;
  destructive?: boolean;
}

export interface Finding {
  code: string;
  severity: 'Error' | 'Warning' | 'Info';
  confidence: 'Certain' | 'Likely' | 'Possible';
  summary: string;
  summaryID?: string;
  params?: Params;
  evidence: Evidence[] | null;
  remedy: Step[] | null;
  causedBy?: string;
  candidates?: string[];
  count?: number;
  affected?: string[];
  firstSeen?: string;
  lastSeen?: string;
  suppressed?: boolean;
}

export interface Diagnosis {
  verdict: Verdict;
  stage?: string;
  since?: string;
  stages: Stage[];
  cause?: Finding;
  findings: Finding[];
  notices?: Message[];
  harmless?: { reason: Message; count: number; example: Evidence }[];
  next?: Step[];
}

export const allFindings = ({ cause, findings }: Diagnosis): Finding[] => (cause ? [cause, ...findings] : findings);

export interface ClusterDiagnostic {
  id: string;
  status: Diagnosis & { displayName: string; flow: string };
}

export interface PlatformDiagnostic {
  id: string;
  status: Diagnosis & { rancherVersion?: string; installation?: string };
}

export interface Input {
  name: string;
  text: string;
}

/** A row or a detail page of Rancher's: a provisioning Cluster or, from 2.15, a management one. */
export interface RancherCluster {
  id: string;
  type: string;
  status?: { clusterName?: string };
}

export const managementID = (cluster: RancherCluster): string => (cluster.type === 'management.cattle.io.cluster' ? cluster.id : cluster.status?.clusterName ?? '');
