import { expose } from 'comlink';
import { Coach } from '../core/marking/coach';

expose(new Coach());
