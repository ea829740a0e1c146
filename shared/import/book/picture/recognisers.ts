import { clamp } from '../../../base/numbers';
import type { Page } from '../page';
import type { BookTools, Recogniser } from '../tools';
import type { Picture } from './picture';

/** Each holds about 150 MB. */
const MOST_AT_ONCE = 4;

/** A recogniser for each processor, started when it is first needed. */
export class Recognisers {
  private readonly idle: Promise<Recogniser>[] = [];
  private readonly started: Promise<Recogniser>[] = [];
  private readonly busy = new Set<Promise<unknown>>();
  private ended = false;

  constructor(private readonly cores: number) {}

  /** Awaited before a page is drawn, so that pictures never pile up. */
  async vacancy(): Promise<void> {
    while (this.busy.size >= clamp(this.cores, 1, MOST_AT_ONCE)) await Promise.race(this.busy);
  }

  read(picture: Picture, tools: BookTools): Promise<Page> {
    const recogniser = this.idle.pop() ?? tools.startRecogniser();
    if (!this.started.includes(recogniser)) this.started.push(recogniser);
    const page = Promise.all([import('./recognise'), recogniser]).then(([{ recognise }, ready]) =>
      recognise(picture, this.untilEnded(ready)),
    );
    const settled: Promise<unknown> = Promise.allSettled([page]).then(() => {
      this.busy.delete(settled);
      this.idle.push(recogniser);
    });
    this.busy.add(settled);
    return page;
  }

  /** Asked for more once it has ended, tesseract.js throws where nothing can catch it. */
  private untilEnded(recogniser: Recogniser): Recogniser {
    return {
      terminate: () => recogniser.terminate(),
      recognize: (...job) => (this.ended ? new Promise(() => undefined) : recogniser.recognize(...job)),
    };
  }

  /** Pages that are being read are left unanswered. */
  async end(): Promise<void> {
    this.ended = true;
    await Promise.allSettled(this.started.map(async (recogniser) => (await recogniser).terminate()));
  }
}
