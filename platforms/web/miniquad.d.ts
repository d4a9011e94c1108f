// What miniquad's gl.js leaves in the page's global scope.

declare const canvas: HTMLCanvasElement;
declare const GL: { uniforms: WebGLUniformLocation[] };
declare const importObject: { env: Record<string, Function> };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  focus(focused: boolean): void;
  key_down(key: number, modifiers: number, isRepeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(letter: number): void;
  mouse_wheel(x: number, y: number): void;
};
declare function into_sapp_keycode(code: string): number | undefined;
