import fc from 'fast-check';

// Every property test draws the same cases on every run, so a failure always repeats.
fc.configureGlobal({ seed: 20_240_601 });
