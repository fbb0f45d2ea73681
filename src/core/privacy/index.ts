export { namesOfClass, type Person } from './class-list';
export { gated, hideWords, MASK, nameGate, restoreWord, type Mask, type NameGate } from './gate';
export { folded } from './spelling';
export { unmasked } from './unmask';
