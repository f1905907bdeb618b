// electron-store imports ajv for its `schema` option and semver for its `migrations`. We use
// neither, and loading them slows every launch, so the build puts this in their place.
function unavailable(): never {
  throw new Error('This part of electron-store is left out: see electron.vite.config.ts');
}

export { unavailable as Ajv2020 };
export default unavailable;
