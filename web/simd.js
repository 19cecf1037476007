import { WASM } from 'merels:build';

/** The smallest module with a vector instruction: `(func (result v128) i32.const 0 i8x16.splat)`. */
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** The WebAssembly for this browser. Safari has vector instructions only from 16.4. */
export const WASM_FILE = WebAssembly.validate(new Uint8Array(PROBE)) ? WASM.simd : WASM.plain;
