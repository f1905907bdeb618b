import { computed, type ComputedRef } from 'vue';
import { useHand } from '../land/hand';
import { useFarm } from '../store';
import { lessonOf, type Lesson } from './lessons';

export function useLesson(): ComputedRef<Lesson | undefined> {
  const farm = useFarm();
  const hand = useHand();
  return computed(() => (farm.aids.lessons ? lessonOf(farm.view, hand.held) : undefined));
}
