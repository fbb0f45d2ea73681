export { addWrongIdea } from './wrong-ideas';
