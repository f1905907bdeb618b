import { advise, par } from '#engines/farm/index';
import { serve } from '../thread';

const tasks = { advise, par };
export type PlannerTasks = typeof tasks;

serve(tasks);
