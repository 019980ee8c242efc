throw new RangeError(`run ${globalThis.attempts = (globalThis.attempts ?? 0) + 1}`);
