import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** How often to look whether the hand has left, while a result waits. Not every way of leaving has an event. */
const LOOK_EVERY_MS = 300;

/**
 * A job's result as it is shown. A better result for the same `subject` waits while the pointer or the focus is in one
 * of the regions that `hold` it, or a dialog is open over them. Create it while a component starts.
 */
export class Steady<Result> {
  readonly value: Result | undefined;
  readonly #regions = new Set<Element>();
  #pointedAt: Element | undefined;
  #shown: Result | undefined;
  #latest: Result | undefined;
  /** The subject that the result on show has wholly taken in. */
  #shownFor: unknown;
  #looks = $state(0);

  constructor(job: { result: Result | undefined; status: string }, subject: () => unknown) {
    this.value = $derived.by(() => {
      void this.#looks;
      const [{ result, status }, now] = [job, subject()];
      if (now !== this.#shownFor || !this.#isHeld()) this.#shown = result;
      if (result !== this.#latest && status === 'done') this.#shownFor = now;
      this.#latest = result;
      return this.#shown;
    });
    $effect(() => {
      if (this.value === job.result) return;
      const timer = setInterval(() => this.#looks++, LOOK_EVERY_MS);
      return () => clearInterval(timer);
    });
  }

  /** A pointer that merely rests where the cards appear holds nothing. A finger holds them until `show`. */
  readonly hold: Attachment = (region) => {
    const point = (): void => void (this.#pointedAt = region);
    const stops = [
      on(region, 'pointermove', point),
      on(region, 'pointerdown', point),
      on(region, 'pointerleave', (event) => {
        if ((event as PointerEvent).pointerType !== 'touch') this.#pointedAt = undefined;
      }),
    ];
    this.#regions.add(region);
    return () => {
      this.#regions.delete(region);
      for (const stop of stops) stop();
    };
  };

  /** Takes up the result that waits. */
  show(): void {
    this.#shown = this.#latest;
    this.#looks++;
  }

  #isHeld(): boolean {
    const isInUse = (region: Element): boolean => region === this.#pointedAt || region.contains(document.activeElement);
    return (
      this.#regions.size > 0 && ([...this.#regions].some(isInUse) || document.querySelector('dialog[open]') !== null)
    );
  }
}
