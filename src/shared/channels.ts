/** Apart from the contract, so that the preload bundles these names and none of its schemas. */
export const CHANNELS = { call: 'call', answer: 'answer', messages: 'messages' } as const;
