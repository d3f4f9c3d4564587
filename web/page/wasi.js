// The system calls of the C library that Lua uses. The sandbox has no `io` or `os`, so only the clock has any work.

const SUCCESS = 0;
const BAD_FILE = 8;
const NOT_SUPPORTED = 52;

/** @type {WebAssembly.Memory} */
let memory;

/** @param {WebAssembly.Memory} engineMemory */
export function useMemory(engineMemory) {
  memory = engineMemory;
}

/** @type {(clock: number, precision: bigint, result: number) => number} */
export const clock_time_get = (_clock, _precision, result) => {
  new DataView(memory.buffer).setBigUint64(result >>> 0, BigInt(Date.now()) * 1_000_000n, true);
  return SUCCESS;
};

/** @type {(count: number, bytes: number) => number} */
export const environ_sizes_get = (count, bytes) => {
  for (const result of [count, bytes]) new DataView(memory.buffer).setUint32(result >>> 0, 0, true);
  return SUCCESS;
};

/** This answer ends the library's search for open folders. */
export const fd_prestat_get = () => BAD_FILE;

/** @type {(status: number) => never} */
export const proc_exit = (status) => {
  throw new Error(`the C library exited with ${status}`);
};

const refuse = () => NOT_SUPPORTED;

export {
  refuse as environ_get,
  refuse as fd_close,
  refuse as fd_fdstat_get,
  refuse as fd_fdstat_set_flags,
  refuse as fd_prestat_dir_name,
  refuse as fd_read,
  refuse as fd_renumber,
  refuse as fd_seek,
  refuse as fd_write,
  refuse as path_open,
  refuse as path_remove_directory,
  refuse as path_rename,
  refuse as path_unlink_file,
  refuse as random_get,
};
