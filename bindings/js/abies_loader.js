// Loads a Fortran library that Abies translated, in Node or in a browser. The engine in the
// WebAssembly knows Fortran's rules, and asks about JavaScript's values through abies_bind_host.h.

/** A STOP, an ERROR STOP or a run-time error. `code` is the stop code. */
export class FortranError extends Error {
  constructor(message, code) {
    super(message);
    this.name = "FortranError";
    this.code = code;
  }
}

// As abies_value_kind and abies_type_code.
const [NONE, LOGICAL, INTEGER, REAL, COMPLEX, TEXT, OBJECT, ARRAY, LIST, FIELDS, FUNCTION, OTHER] =
  Array(12).keys();
const COMPLEX4 = 34;
const COMPLEX8 = 35;
const ARRAYS = new Map([
  [7, Int8Array],
  [8, Int16Array],
  [9, Int32Array],
  [10, BigInt64Array],
  [27, Float32Array],
  [28, Float64Array],
  [39, Uint8Array],
  [COMPLEX4, Float32Array],
  [COMPLEX8, Float64Array],
]);
const CODES = new Map([...ARRAYS].reverse().map(([code, array]) => [array.name, code]));
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const isComplexCode = (code) => code === COMPLEX4 || code === COMPLEX8;
const isPlain = (value) =>
  typeof value === "object" &&
  value !== null &&
  [Object.prototype, null].includes(Object.getPrototypeOf(value));
const isComplex = (value) =>
  typeof value.re === "number" && typeof value.im === "number" && Object.keys(value).length === 2;
const bytesOf = (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** Sends whole lines to the console. */
class Output {
  #decoder = new TextDecoder();
  #text = "";

  constructor(method) {
    this.method = method;
  }

  write(bytes) {
    const lines = (this.#text + this.#decoder.decode(bytes, { stream: true })).split("\n");
    this.#text = lines.pop();
    for (const line of lines) console[this.method]("%s", line);
  }
}

/** The numbers by which the engine knows values. Zero is none, and kept values have negative ones. */
class Handles {
  #values = [undefined];
  #free = [];
  #kept = new Map();
  #keptByValue = new WeakMap();
  #lastKept = 0;
  // An instance holds its kept values itself, so that a cycle through Fortran can be collected.
  #holdings = new WeakMap();

  add(value) {
    const handle = this.#free.pop() ?? this.#values.length;
    this.#values[handle] = value;
    return handle;
  }

  get(handle) {
    return handle < 0 ? this.#kept.get(handle).reference.deref() : this.#values[handle];
  }

  take(handle) {
    const value = this.#values[handle];
    this.#values[handle] = undefined;
    this.#free.push(handle);
    return value;
  }

  keep(owner = this, value) {
    let entry = this.#keptByValue.get(value);
    if (!entry?.count) {
      do this.#lastKept = (this.#lastKept % 2 ** 30) - 1;
      while (this.#kept.has(this.#lastKept));
      entry = { handle: this.#lastKept, reference: new WeakRef(value), count: 0 };
      this.#keptByValue.set(value, entry);
      this.#kept.set(entry.handle, entry);
    }
    ++entry.count;
    if (!this.#holdings.has(owner)) this.#holdings.set(owner, new Map());
    const held = this.#holdings.get(owner);
    held.set(value, (held.get(value) ?? 0) + 1);
    return entry.handle;
  }

  drop(owner = this, handle) {
    const value = this.get(handle);
    if (--this.#kept.get(handle).count === 0) this.#kept.delete(handle);
    const held = this.#holdings.get(owner);
    if (held?.get(value) > 1) held.set(value, held.get(value) - 1);
    else held?.delete(value);
  }
}

class Library {
  handles = new Handles();
  objects = new WeakMap();
  classes = [];
  outputs = [null, new Output("log"), new Output("error")];
  finalizers = new FinalizationRegistry((object) => this.finalize(object));
  #memory = new DataView(new ArrayBuffer(0));
  #names = new Map();

  /** Growing the memory empties the old views of it. */
  get memory() {
    if (this.#memory.buffer.byteLength === 0) this.#memory = new DataView(this.wasm.memory.buffer);
    return this.#memory;
  }

  bytes(address, length) {
    return new Uint8Array(this.memory.buffer, address >>> 0, length >>> 0);
  }

  word(address, index = 0) {
    return this.memory.getInt32((address >>> 0) + 4 * index, true);
  }

  words(address, count) {
    const words = [];
    for (let k = 0; k < count; ++k) words.push(this.word(address, k));
    return words;
  }

  text(address) {
    const rest = new Uint8Array(this.memory.buffer, address >>> 0);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  allocate(bytes) {
    const address = this.wasm.allocate(bytes) >>> 0;
    if (!address) throw new RangeError("WebAssembly has no more memory");
    return address;
  }

  /** A keyword as a C string, which is made once. */
  name(keyword) {
    if (!this.#names.has(keyword)) {
      const encoded = encoder.encode(keyword + "\0");
      const address = this.allocate(encoded.length);
      this.bytes(address, encoded.length).set(encoded);
      this.#names.set(keyword, address);
    }
    return this.#names.get(keyword);
  }

  /** Calls an export that returns zero if it leaves an exception. */
  enter(entry, ...parameters) {
    if (this.crash) throw new Error("the library crashed earlier", { cause: this.crash });
    let result;
    try {
      result = this.wasm[entry](...parameters);
    } catch (error) {
      this.crash = this.trap ?? error;
      throw this.crash;
    }
    if (result) return result;
    const error = this.pending;
    this.pending = this.trap = undefined;
    throw error;
  }

  /** Gives `action` a handle for each value, for as long as it runs. */
  lend(values, action) {
    const handles = values.map((value) => this.handles.add(value));
    try {
      return action(handles);
    } finally {
      for (const handle of handles) this.handles.take(handle);
    }
  }

  /** A last argument that is a plain object gives arguments by name. */
  apply(entry, index, values, shell) {
    const last = values[values.length - 1];
    const named = isPlain(last) && !isComplex(last) ? Object.entries(values.pop()) : [];
    const names = [];
    for (const [name, value] of named) {
      if (value === undefined) continue;
      names.push(this.name(name));
      values.push(value);
    }
    const count = values.length;
    const address = this.allocate(4 * (count + names.length) + 4);
    try {
      return this.lend([...values, shell], (handles) => {
        const memory = this.memory;
        for (let k = 0; k < count + names.length; ++k)
          memory.setInt32(address + 4 * k, k < count ? handles[k] : names[k - count], true);
        return this.enter(entry, index, address, count, names.length, handles[count]);
      });
    } finally {
      if (!this.crash) this.wasm.free(address);
    }
  }

  finalize(object) {
    try {
      if (!this.crash) this.lend([{}], ([ghost]) => this.enter("delete", object, ghost));
    } catch (error) {
      console.error(error);
    }
  }

  // The next three fill in an abies_bind_view.

  inspectNumber(value, view) {
    const isBig = typeof value === "bigint";
    const isInteger = isBig ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value);
    if (isBig && isInteger) this.memory.setInt8(view + 1, 10);
    if (isInteger) this.memory.setBigInt64(view + 8, BigInt(value), true);
    this.memory.setFloat64(view + 16, Number(value), true);
    return isInteger ? INTEGER : REAL;
  }

  inspectSequence(value, wanted, view) {
    let length = value.length;
    if (!Array.isArray(value)) {
      // A complex array has each real part followed by its imaginary part.
      const isPairs = isComplexCode(wanted) && value instanceof ARRAYS.get(wanted);
      if (isPairs && length % 2) return OTHER;
      length /= isPairs ? 2 : 1;
      const code = isPairs ? wanted : CODES.get(value[Symbol.toStringTag]);
      this.memory.setInt8(view + 1, code ?? -1);
    }
    const shape = value.shape ?? [length];
    const isShape =
      Array.isArray(shape) && shape.every((extent) => Number.isSafeInteger(extent) && extent >= 0);
    if (!isShape || !shape.length || shape.length > 15 || shape.reduce((a, b) => a * b) !== length)
      throw new RangeError(`an array of ${length} elements cannot have the shape [${shape}]`);
    const memory = this.memory;
    memory.setUint8(view + 2, shape.length);
    memory.setUint8(view + 3, Array.isArray(value) && Object.isFrozen(value));
    memory.setUint8(view + 4, !value.shape);
    memory.setUint32(view + 40, 0, true);
    shape.forEach((extent, k) => memory.setBigInt64(view + 48 + 8 * k, BigInt(extent), true));
    return Array.isArray(value) ? LIST : ARRAY;
  }

  inspect(value, wanted, view) {
    const memory = this.memory;
    const give = (kind, integer) => {
      memory.setBigInt64(view + 8, BigInt(integer), true);
      return kind;
    };
    if (typeof value === "number" || typeof value === "bigint")
      return this.inspectNumber(value, view);
    if (value === undefined || value === null) return NONE;
    if (typeof value === "boolean") return give(LOGICAL, value);
    if (typeof value === "string") return give(TEXT, encoder.encode(value).length);
    if (typeof value === "function") return FUNCTION;
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView)))
      return this.inspectSequence(value, wanted, view);
    if (this.objects.has(value)) {
      memory.setInt32(view + 32, this.objects.get(value), true);
      return OBJECT;
    }
    if (!isComplex(value)) return isPlain(value) ? give(FIELDS, Object.keys(value).length) : OTHER;
    memory.setFloat64(view + 16, value.re, true);
    memory.setFloat64(view + 24, value.im, true);
    return COMPLEX;
  }

  makeArray(type, rank, extents) {
    const shape = [];
    for (let k = 0; k < rank; ++k)
      shape.push(Number(this.memory.getBigInt64((extents >>> 0) + 8 * k, true)));
    const array = new (ARRAYS.get(type))(shape.reduce((a, b) => a * b, isComplexCode(type) ? 2 : 1));
    if (rank > 1) array.shape = shape;
    return array;
  }

  /** A typed array cannot be frozen, so it becomes a plain one. */
  freeze(array, type) {
    let items = Array.from(array, (item) => (Array.isArray(item) ? this.freeze(item) : item));
    if (array instanceof Uint8Array) items = items.map(Boolean);
    if (isComplexCode(type)) {
      const pair = (_, k) => Object.freeze({ re: array[2 * k], im: array[2 * k + 1] });
      items = Array.from({ length: array.length / 2 }, pair);
    }
    if (array.shape) items.shape = array.shape;
    return Object.freeze(items);
  }

  wrap(object, type, shell) {
    const instance = shell ?? Object.preventExtensions(Object.create(this.classes[type].prototype));
    this.objects.set(instance, object);
    this.finalizers.register(instance, object);
    return instance;
  }

  /** The engine's size of an array, in case the program has since shrunk or transferred it. */
  checkedBytes(array, view) {
    const rank = this.memory.getUint8((view >>> 0) + 2);
    let count = isComplexCode(this.memory.getInt8((view >>> 0) + 1)) ? 2 : 1;
    for (let k = 0; k < rank; ++k) count *= this.word(view, 12 + 2 * k);
    if (array.length !== count) throw new RangeError("an array changed its length during a call");
    return bytesOf(array);
  }

  hostFunctions() {
    const get = (handle) => this.handles.get(handle);
    const add = (value) => this.handles.add(value);
    const done = () => 1;
    return {
      inspect: (value, wanted, view) => {
        this.memory.setInt8((view >>> 0) + 1, -1);
        this.memory.setUint8((view >>> 0) + 4, 0);
        const kind = this.inspect(get(value), wanted, view >>> 0);
        return done(this.memory.setUint8(view >>> 0, kind));
      },
      read_array: (array, view, to) => {
        const bytes = this.checkedBytes(get(array), view);
        return done(this.bytes(to, bytes.length).set(bytes));
      },
      write_array: (array, view, from) => {
        const bytes = this.checkedBytes(get(array), view);
        return done(bytes.set(this.bytes(from, bytes.length)));
      },
      read_text: (text, to) => {
        const bytes = encoder.encode(get(text));
        return done(this.bytes(to, bytes.length).set(bytes));
      },
      get_item: (list, index) => add(get(list)[index]),
      set_item: (list, index, item) => done((get(list)[index] = get(item))),
      get_field: (fields, name) =>
        Object.hasOwn(get(fields), this.text(name)) ? add(get(fields)[this.text(name)]) : 0,
      none: () => add(null),
      logical: (value) => add(value !== 0),
      integer: (value, bytes) => add(bytes === 8 ? value : Number(value)),
      real: add,
      complex: (re, im) => add({ re, im }),
      text: (text, length) => add(decoder.decode(this.bytes(text, length))),
      list: (length) => add(Array(length).fill(null)),
      array: (type, rank, extents) => add(this.makeArray(type, rank, extents)),
      freeze: (array, type) => add(this.freeze(get(array), type)),
      wrap: (object, type, shell) => add(this.wrap(object, type, get(shell))),
      results: (procedure, names, values, count) => {
        const results = {};
        for (let k = 0; k < count; ++k)
          results[this.text(this.word(names, k))] = get(this.word(values, k));
        return add(results);
      },
      call: (callback, values, count) => add(get(callback)(...this.words(values, count).map(get))),
      retain: (value) => add(get(value)),
      release: (value) => void this.handles.take(value),
      keep: (owner, value) => this.handles.keep(get(owner), get(value)),
      drop: (owner, kept) => this.handles.drop(get(owner), kept),
      raise: (error, message, code) => {
        const text = this.text(message);
        throw error === 3 ? new FortranError(text, code) : new [TypeError, RangeError][error - 1](text);
      },
    };
  }

  /** What a library may need of an operating system. It has no files and no environment. */
  systemFunctions() {
    const BAD_FILE = 8;
    const zeros = (count, size) => {
      this.memory.setUint32(count >>> 0, 0, true);
      this.memory.setUint32(size >>> 0, 0, true);
      return 0;
    };
    return {
      fd_write: (fd, pieces, count, written) => {
        if (!this.outputs[fd]) return BAD_FILE;
        let total = 0;
        for (let k = 0; k < count; ++k) {
          const length = this.word(pieces, 2 * k + 1);
          this.outputs[fd].write(this.bytes(this.word(pieces, 2 * k), length));
          total += length;
        }
        this.memory.setUint32(written >>> 0, total, true);
        return 0;
      },
      fd_read: (fd, pieces, count, read) => (fd === 0 ? zeros(read, read) : BAD_FILE),
      fd_fdstat_get: (fd, status) => (fd > 2 ? BAD_FILE : void this.bytes(status, 24).fill(0)),
      fd_filestat_get: (fd, status) => (fd > 2 ? BAD_FILE : void this.bytes(status, 64).fill(0)),
      fd_prestat_get: () => BAD_FILE,
      args_sizes_get: zeros,
      environ_sizes_get: zeros,
      args_get: () => 0,
      environ_get: () => 0,
      clock_time_get: (clock, precision, time) => {
        const milliseconds = clock === 0 ? Date.now() : performance.now();
        this.memory.setBigInt64(time >>> 0, BigInt(Math.round(milliseconds * 1e6)), true);
      },
      emscripten_notify_memory_growth: () => {},
    };
  }

  imports(module) {
    const NOT_SUPPORTED = 52;
    const host = this.hostFunctions();
    const system = this.systemFunctions();
    // An exception must not pass through Fortran, so it waits until the engine has unwound.
    const deferring = (action) => (a, b, c, d) => {
      try {
        return action(a, b, c, d);
      } catch (error) {
        if (this.crash) throw error;
        this.pending = error;
        return 0;
      }
    };
    // Fortran leaves a guarded call by a trap. The runtime tells that from a fault.
    const attempt = (body, data) => {
      try {
        this.wasm.abies_guard_enter(body, data);
        return 0;
      } catch (error) {
        this.trap = error;
        return 1;
      }
    };
    const imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      let found = system[name];
      if (group === "abies") found = name === "attempt" ? attempt : deferring(host[name]);
      else if (group !== "env") found ??= () => NOT_SUPPORTED;
      else if (name.startsWith("__syscall")) found = () => -NOT_SUPPORTED;
      (imports[group] ??= {})[name] = found;
    }
    return imports;
  }

  // The rest builds the public names.

  defineMember(target, [what, name, index], isOfInstance) {
    const library = this;
    const finish = (handle) => library.handles.take(handle);
    if (what === "class") {
      target[name] = this.classes[index];
    } else if (what === "function" || what === "subroutine") {
      const value = function (...values) {
        if (isOfInstance) values.unshift(this);
        const result = finish(library.apply("call", index, values));
        return result === null && what === "subroutine" ? undefined : result;
      };
      Object.defineProperty(value, "name", { value: name });
      Object.defineProperty(target, name, { value, enumerable: !isOfInstance, writable: true });
    } else {
      const access = (entry, instance, value) =>
        library.lend([instance, value], ([whole, part]) =>
          library.enter(entry, index, isOfInstance ? whole : 0, part),
        );
      Object.defineProperty(target, name, {
        enumerable: true,
        get() {
          return finish(access("get", this));
        },
        set(value) {
          if (what === "constant") throw new TypeError(`${name} cannot be changed`);
          access("set", this, value);
        },
      });
    }
  }

  defineClasses(entries) {
    const library = this;
    const indices = new Map();
    class FortranObject {
      constructor(...values) {
        let type = new.target;
        while (!indices.has(type)) type = Object.getPrototypeOf(type);
        library.apply("construct", indices.get(type), values, this);
        // A misspelled component is then an error.
        if (type === new.target) Object.preventExtensions(this);
      }

      [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
        FortranObject.prototype.$close.call(this);
      }

      $close() {
        library.lend([this], ([instance]) => library.enter("close", instance));
      }
    }
    for (const { name, parent, members } of entries) {
      const type = class extends (this.classes[parent] ?? FortranObject) {};
      Object.defineProperty(type, "name", { value: name });
      for (const member of members) this.defineMember(type.prototype, member, true);
      indices.set(type, this.classes.push(type) - 1);
    }
  }

  defineNamespace(members) {
    const namespace = Object.create(null);
    for (const member of members) this.defineMember(namespace, member, false);
    return namespace;
  }
}

async function read(url) {
  if (url.protocol === "file:" && globalThis.process?.versions?.node) {
    // In a variable, so that a bundler for browsers leaves it alone.
    const files = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${url}: ${response.status}`);
  return response.arrayBuffer();
}

/** Returns an object with the library's modules and external procedures. */
export async function load(url, { classes, modules, members }) {
  const library = new Library();
  const module = await WebAssembly.compile(await read(url));
  library.wasm = (await WebAssembly.instantiate(module, library.imports(module))).exports;
  library.wasm._initialize?.();
  library.defineClasses(classes);
  const top = library.defineNamespace(members);
  for (const module of modules)
    top[module.name] = Object.freeze(library.defineNamespace(module.members));
  return top;
}
