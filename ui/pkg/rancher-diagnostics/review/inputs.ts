import { type Diagnosis, type Input, allFindings } from '../types';

/** The API's limits for one review. */
export const MAX_BYTES = 1 << 20;
export const MAX_INPUTS = 100;

export interface FittedInput extends Input {
  /** How many lines were left out at the start. */
  dropped: number;
}

// Measured as JSON, because Steve limits the request too and escapes can make it several times larger.
const sizeOf = (text: string): number => new TextEncoder().encode(JSON.stringify(text)).length;

function newestLines(input: Input, budget: number): FittedInput {
  const lines = input.text.split('\n');
  let first = lines.length;

  for (let used = 0; first > 0; first--) {
    // A line's two quotes weigh as much as the escape of its newline.
    used += sizeOf(lines[first - 1]);
    if (used > budget) {
      break;
    }
  }

  return {
    name: input.name, text: lines.slice(first).join('\n'), dropped: first
  };
}

/** Keeps small inputs whole, and shares the rest of the limit among the newest lines of large ones. */
export function fit(inputs: Input[], limit = MAX_BYTES): FittedInput[] {
  const fitted: FittedInput[] = [];
  const bySize = inputs.map((input, index) => ({
    input, index, size: sizeOf(input.text)
  })).sort((a, b) => a.size - b.size);
  let left = limit;

  bySize.forEach(({ input, index }, done) => {
    fitted[index] = newestLines(input, left / (inputs.length - done));
    left -= sizeOf(fitted[index].text);
  });

  return fitted;
}

/** Makes the evidence count lines as the whole inputs do. */
export function restoreLineNumbers(diagnosis: Diagnosis, inputs: FittedInput[]): Diagnosis {
  const { harmless = [] } = diagnosis;

  for (const evidence of [...allFindings(diagnosis).flatMap((finding) => finding.evidence ?? []), ...harmless.map(({ example }) => example)]) {
    evidence.line &&= evidence.line + (inputs.find(({ name }) => name === evidence.file)?.dropped ?? 0);
  }

  return diagnosis;
}

/** Mirrors the CLI: PowerShell writes UTF-16, and a few NULs mark anything else as binary. */
function encodingOf(head: Uint8Array): string | undefined {
  const nuls = (parity: number): number => head.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [nuls(0), nuls(1)];
  const starts = (...bytes: number[]): boolean => bytes.every((byte, i) => head[i] === byte);

  if (starts(0xFF, 0xFE) || (odd > head.length / 4 && even < odd / 8 + 1)) {
    return 'utf-16le';
  }
  if (starts(0xFE, 0xFF) || (even > head.length / 4 && odd < even / 8 + 1)) {
    return 'utf-16be';
  }

  return starts(0x1F, 0x8B) || starts(0x50, 0x4B, 3, 4) || even + odd > 8 ? undefined : 'utf-8';
}

// A gigabyte would crash the browser. In a larger file, line numbers count from where reading began.
const TAIL_BYTES = 64 * MAX_BYTES;

/** Reads the end of a text file. An archive or a binary file gives undefined. */
export async function readFile(file: File): Promise<Input | undefined> {
  const encoding = encodingOf(new Uint8Array(await file.slice(0, 512).arrayBuffer()));

  return encoding ? { name: file.name, text: new TextDecoder(encoding).decode(await file.slice(-TAIL_BYTES).arrayBuffer()) } : undefined;
}
