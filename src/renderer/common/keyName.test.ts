import { expect, test } from 'vitest';
import { keyName } from './keyName';

test.each([
  ['German Z', { key: 'z', code: 'KeyY', ctrlKey: true }, 'Ctrl+KeyZ'],
  ['German Y', { key: 'y', code: 'KeyZ', ctrlKey: true }, 'Ctrl+KeyY'],
  ['French A', { key: 'a', code: 'KeyQ' }, 'KeyA'],
  ['French M', { key: 'M', code: 'Semicolon', shiftKey: true }, 'Shift+KeyM'],
  ['the French comma', { key: ',', code: 'KeyM' }, ','],
  ['the French 1', { key: '&', code: 'Digit1' }, 'Digit1'],
  ['Russian Я', { key: 'я', code: 'KeyZ', metaKey: true }, 'Ctrl+KeyZ'],
  ['a letter under Caps Lock', { key: 'N', code: 'KeyN' }, 'KeyN'],
  ['the keypad’s Enter', { key: 'Enter', code: 'NumpadEnter' }, 'Enter'],
])('%s is named as the player would name it', (_, press, name) => {
  expect(keyName(press)).toBe(name);
});
