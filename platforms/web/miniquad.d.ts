// What miniquad's gl.js and quad-snd's audio.js leave in the page's global scope.

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, Function> };
declare const plugins: object[];
declare const audio_context: AudioContext | undefined;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: { memory: WebAssembly.Memory; main(): void; focus(focused: boolean): void; frame(): void };
declare function register_plugins(plugins: object[]): void;
