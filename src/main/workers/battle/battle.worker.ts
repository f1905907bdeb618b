import { serve } from '../thread';
import { TASKS } from './tasks';

serve(TASKS);
