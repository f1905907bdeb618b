import { measureInWindow } from './window/measure';

measureInWindow('e2e/outpost/measurements');
