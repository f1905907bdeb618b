import type { Look, LookSlot } from '../look';

const options: { [Slot in LookSlot]: Record<NonNullable<Look[Slot]>, string> } = {
  hairstyle: { none: 'Bald', short: 'Short', tousled: 'Tousled', curly: 'Curly', topknot: 'Topknot', mohawk: 'Mohawk', bob: 'Bob', long: 'Long', ponytail: 'Ponytail', braid: 'Braid' },
  beard: { none: 'None', moustache: 'Moustache', goatee: 'Goatee', short: 'Short', long: 'Long', braided: 'Braided' },
  eyes: { plain: 'Plain', lashed: 'Long lashes', heavy: 'Heavy brows', feral: 'Wild' },
  hat: { on: 'On', off: 'Off' },
  hair: { black: 'Black', brown: 'Brown', chestnut: 'Chestnut', ginger: 'Ginger', blond: 'Blond', grey: 'Grey', white: 'White', blue: 'Blue', rose: 'Pink' },
  skin: { pale: 'Pale', fair: 'Fair', tan: 'Tanned', brown: 'Brown', dark: 'Dark', moss: 'Green', sage: 'Grey-green', ash: 'Ashen', crimson: 'Crimson', violet: 'Violet', azure: 'Azure', amber: 'Amber' },
  cloth: { red: 'Red', orange: 'Orange', yellow: 'Yellow', green: 'Green', teal: 'Teal', blue: 'Blue', purple: 'Purple', wine: 'Wine', brown: 'Brown', black: 'Black', white: 'White' },
};

export const lookEn = {
  title: 'Appearance',
  change: 'Change appearance',
  reset: 'Original look',
  apply: 'Apply',
  slots: { hairstyle: 'Hair', beard: 'Beard', eyes: 'Eyes', hat: 'Headwear', hair: 'Hair colour', skin: 'Skin', cloth: 'Clothes' },
  options,
};
