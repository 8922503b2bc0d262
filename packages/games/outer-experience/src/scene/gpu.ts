// The GPU works through its orders in turn, so whoever asks it anything waits for all that went before.
// These find out without asking.
import type { WebGLRenderer } from 'three';

const POLL_MILLISECONDS = 4;

/**
 * Goes on in a task of its own, once `milliseconds` have passed and `isDue` holds. It never does after `signal`
 * has aborted.
 */
export function later(signal: AbortSignal, isDue = (): boolean => true, milliseconds = 0): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => clearTimeout(timer);
    function check(): void {
      if (isDue()) {
        signal.removeEventListener('abort', cancel);
        resolve();
      } else {
        timer = setTimeout(check, POLL_MILLISECONDS);
      }
    }
    if (signal.aborted) return;
    signal.addEventListener('abort', cancel);
    timer = setTimeout(check, milliseconds);
  });
}

/** Goes on when the GPU has done all that it has been given so far, or is lost. */
export async function whenIdle(gl: WebGL2RenderingContext, signal: AbortSignal): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  await later(signal, () => !fence || gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED);
  gl.deleteSync(fence);
}

/**
 * Goes on when the programs that are being compiled can be drawn with at once. Three's `compileAsync` cannot
 * be stopped, and where programs do not compile in parallel it warns and then does not wait.
 */
export async function whenCompiled(
  gl: WebGL2RenderingContext,
  { info }: WebGLRenderer,
  signal: AbortSignal,
): Promise<void> {
  await whenIdle(gl, signal);
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  for (const each of info.programs ?? []) {
    const program = each.program as WebGLProgram;
    await later(
      signal,
      () => !parallel || gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) !== false,
    );
    // Three would ask for these in the middle of a frame.
    if (!gl.isContextLost()) each.getUniforms();
  }
}

/** Whether the GPU is a program on the processor, as on a virtual machine or with a barred driver. */
export function isEmulated(gl: WebGL2RenderingContext): boolean {
  const given = String(gl.getParameter(gl.RENDERER));
  // Firefox gives the true name at once, and warns whoever asks for the extension.
  const names = given.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  const name = names ? String(gl.getParameter(names.UNMASKED_RENDERER_WEBGL)) : given;
  return /swiftshader|llvmpipe|basic render/i.test(name);
}
