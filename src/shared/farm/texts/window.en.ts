export const windowEn = {};
