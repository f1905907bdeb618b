import { en } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import type { CommonRefusals, FieldFault } from '../refusals';

const CONTENTS = {
  battle: 'a battle log',
  farm: 'a farm',
  heroes: 'a roster of heroes',
  outpost: 'a game of Outpost',
};

const TYPES = {
  number: 'a number',
  whole: 'a whole number',
  text: 'text',
  flag: 'true or false',
  list: 'a list',
  object: 'an object',
};

function fieldFault(fault: FieldFault, found: string): string {
  switch (fault.kind) {
    case 'missing':
      return 'is missing';
    case 'unknown':
      return `holds ${found}, which the game does not know`;
    case 'invalid':
      return `holds ${found}, which cannot be right`;
    case 'type':
      return `must be ${TYPES[fault.expected]}, but holds ${found}`;
    case 'below':
    case 'above': {
      const bound = `${fault.kind === 'below' ? 'at least' : 'at most'} ${en.number(fault.limit)}`;
      return fault.of === 'length'
        ? `must have a length of ${bound}`
        : `must be ${bound}, but holds ${found}`;
    }
  }
}

export const refusalsEn: Wording<CommonRefusals> = {
  cancelled: () => 'Cancelled.',
  unexpected: ({ message }) => `Something went wrong inside Triptych: ${message}`,
  'call.invalid': ({ call }) => `The request “${call}” was malformed, so nothing was done.`,
  'seed.empty': () => 'The seed is empty. Type at least one character.',
  'seed.tooLong': ({ length, max }) => `The seed has ${length} characters; the limit is ${max}.`,
  'number.notInRange': ({ text, min, max }) =>
    text === ''
      ? `Type a whole number from ${en.number(min)} to ${en.number(max)}.`
      : `“${text}” is not a whole number from ${en.number(min)} to ${en.number(max)}.`,
  'choice.unknown': ({ text, choices }) => `“${text}” is not one of: ${choices.join(', ')}.`,
  'file.cannotRead': ({ fault, reason }) =>
    ({
      missing: 'There is no such file. It may have been moved or deleted.',
      folder: 'This is a folder or a device, not a file.',
      denied: 'You do not have permission to read this file.',
      locked: 'Another program is holding this file, or the system protects it.',
      blocked: `The file could not be read (${reason}).`,
      full: `The file could not be read (${reason}).`,
      name: 'The system does not accept this file name.',
      other: `The file could not be read (${reason}).`,
    })[fault],
  'file.cannotWrite': ({ fault, reason }) =>
    ({
      missing: 'Not saved: its folder does not exist.',
      folder: 'Not saved: a folder or a device already has this name.',
      denied: 'Not saved: the file or its folder is read-only.',
      locked: 'Not saved: another program is holding the file, or the system protects it.',
      blocked: 'Not saved: a file stands where its folder should be.',
      full: 'Not saved: there is no room on the disk.',
      name: 'Not saved: the system does not accept this file name.',
      other: `Not saved: the system reported an error (${reason}).`,
    })[fault],
  'file.tooLarge': ({ megabytes }) => `The file is over the limit of ${megabytes} MB.`,
  'file.damaged': ({ how }) =>
    ({
      empty: 'The file is damaged: it is empty.',
      blank: 'The file is damaged: it holds nothing but zero bytes.',
      syntax: 'The file is damaged: it is cut short or is not valid JSON.',
      encoding: 'The file is damaged or in an unknown encoding. Save it as UTF-8.',
    })[how],
  'file.badLine': ({ line }) => `The file is damaged: it stops being valid JSON on line ${line}.`,
  'file.foreign': () => 'This is not a Triptych farm, battle log, roster or outpost.',
  'file.otherGame': ({ found, wanted }) => `This is ${CONTENTS[found]}, not ${CONTENTS[wanted]}.`,
  'file.newer': ({ version }) =>
    `Made by a newer version of Triptych (format version ${version}). Update the app to open it.`,
  'file.wouldReplace': ({ game, isNewer }) =>
    `Not saved: this would destroy ${CONTENTS[game]}${isNewer ? ' made by a newer version of Triptych' : ''}. Choose another name, or add --force.`,
  'file.noBackup': () =>
    'Not saved: no backup could be made of the save that is there. Choose another name, or add --force.',
  'file.badField': ({ field, found, fault }) => `The field “${field}” ${fieldFault(fault, found)}.`,
};
