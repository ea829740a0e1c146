// Zod tries `new Function` unless it is told not to, and our content security policy reports the attempt.
// Its settings are read from this global, which spares loading it just to call `z.config`.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
