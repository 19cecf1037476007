// The two modules that only the build provides.

/** What `scripts/web/build.js` knows about this build. */
declare module 'merels:build' {
  /** A quick build for development, which has no service worker. */
  export const DEV: boolean;
  /** The WebAssembly with and without vector instructions. */
  export const WASM: { simd: string; plain: string };
  /** Master's data: the engine's name for each file, its address and its size. */
  export const DATA: { name: string; url: string; size: number }[];
  /** For the service worker alone: what identifies the build, and each file's integrity hash. */
  export const VERSION: string;
  export const FILES: Record<string, string>;
  /** The files that a first visit leaves out unless it uses them. */
  export const LATER: string[];
}

/** `crates/web`, through wasm-bindgen. Its documentation is there. */
declare module 'merels:wasm' {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

  export interface Files {
    read(name: string): Uint8Array | undefined;
    write(name: string, bytes: Uint8Array): void;
    remove(name: string): void;
    list(prefix: string): string[];
  }

  export class Session {
    constructor(files: Files, seed: bigint);
    request(request: string): string;
    view(): string;
    job(): string | undefined;
    report(report: string): boolean;
    setDownload(percent: number | undefined): void;
    writeEnded(name: string, failure: string | undefined): boolean;
    confirmRequest(): string | undefined;
    saveFailed(cause: string): void;
  }

  export class Thinker {
    constructor();
    addFile(name: string, bytes: Uint8Array): void;
    learn(): void;
    run(job: string, listener: { report(report: string): void }): void;
  }
}
