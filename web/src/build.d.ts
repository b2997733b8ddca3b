/** Constants that the bundler, wasm/cmd/bundle, writes into the scripts. */
declare const BUILD: {
  /** A digest of the whole bundle. */
  version: string;
  /** Addresses relative to the bundle's folder. Each holds a digest of its file. */
  trainerModule: string;
  pageModule: string;
  viewerModule: string;
  engineModule: string;
  /** The modules' uncompressed sizes in bytes. */
  trainerSize: number;
  pageSize: number;
  viewerSize: number;
  engineSize: number;
  /** What the loader itself says, by language. */
  words: Record<string, { loading: string; retry: string; failed: string }>;
  /** web/style, joined. */
  styles: string;
  /** The symbols of web/art. */
  icons: string;
  pieceSets: Record<string, string>;
  /** Every file with its subresource integrity. Only the service worker has this. */
  files: Record<string, string>;
  /** Those of them that it stores only once a page has asked for them. */
  onDemand: string[];
};

/** The files that a Go program asks for by name. */
declare module "go:data" {
  const addresses: Record<string, URL>;
  export default addresses;
}

/** The toolchain's wasm_exec.js, which the bundler rewrites to keep off the global object. */
declare module "go:wasm_exec" {
  class Go {
    importObject: WebAssembly.Imports;
    env: Record<string, string>;
    exit: (code: number) => void;
    run(instance: WebAssembly.Instance): Promise<void>;
    _resume(): void;
    _scheduledTimeouts: Map<number, number>;
  }

  /** Returns a Go class whose programs see `globals` ahead of the real ones. */
  export default function defineGo(globals: object): typeof Go;
}
