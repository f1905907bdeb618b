/** Idle motion is a loop of this many seconds. It rests only at the loop's start. */
const LOOP_SECONDS = 4;
/** It is drawn on few frames, as a cartoon is, which leaves the rest to the action. */
const LOOP_FRAMES = 48;
/** It goes on for at least this long after an input or a move. */
const LINGER_SECONDS = 2;

/** A scene's time, in seconds of its script. It runs up to a goal, and waits there. */
export class Clock {
  time = 0;
  goal = 0;
  speed = 1;
  #lived = 0;
  #livesUntil = 0;

  /** How far idle motion is through its loop, from 0 up to 1. */
  get life(): number {
    return (Math.floor((this.#lived / LOOP_SECONDS) * LOOP_FRAMES) % LOOP_FRAMES) / LOOP_FRAMES;
  }

  /** Whether nothing will change until it is given a new goal, or is stirred. */
  get isAtRest(): boolean {
    return this.time >= this.goal && this.#lived >= this.#livesUntil;
  }

  /** Keeps idle motion going for some seconds more. */
  stir(): void {
    this.#livesUntil = Math.ceil((this.#lived + LINGER_SECONDS) / LOOP_SECONDS) * LOOP_SECONDS;
  }

  pass(seconds: number): void {
    if (this.time < this.goal) {
      this.time = Math.min(this.goal, this.time + seconds * this.speed);
      this.stir();
    }
    this.#lived = Math.min(this.#livesUntil, this.#lived + seconds);
  }
}
