import { Question, type Choice } from './answers';
import type { Part, Stated } from './draft';
import type { Habits, Signs } from './habits';
import { classesIn } from './pieces';
import { bracketsIn, isClass, isWord, type Figure, type Term, type Terms } from './terms';

export type Count = Pick<Figure, 'value' | 'rear'>;

/** One kind of troops as it is written. A table gives the name, count and figures in cells of their own. */
export interface WrittenTroops {
  kind: 'written';
  terms: Terms;
  /** Counts the troops of a line from 0, so that an answer finds its question again. */
  piece: number;
  label?: Terms;
  count?: Count;
  places?: number[];
  figures?: Stated[];
  /** The ids of the player's choices. */
  answers?: readonly string[];
  /** It stands under a heading such as "Not taken". */
  untaken?: boolean;
  /** It stands in brackets, as troops do that a player is only thinking of. */
  setApart?: boolean;
  /** It is one rank of double bases that are written as two rows. */
  rank?: 'front' | 'rear';
}

/** What a line holds, with its troops found but not yet read. */
export type Found = Part | WrittenTroops;

/** A row of troops being read. Each term is taken as it is understood, so that none can be passed over. */
export class Row {
  private readonly taken: Set<Term>;
  readonly terms: Terms;
  readonly label: Terms;
  readonly classes: Term<'class'>[];
  readonly classAt: number;
  /** Brackets with words of their own, whose figures are neither counts nor prices. */
  readonly asides: Terms[];

  readonly signs: Signs = {};
  /** What was taken for granted, for the player to check. */
  readonly assumed: string[] = [];
  /** Whether its reading has rested on the roster's habits. */
  leans = false;

  constructor(
    readonly written: WrittenTroops,
    private readonly known?: Habits,
  ) {
    [this.terms, this.label, this.classes] = [written.terms, written.label ?? [], classesIn(written.terms)];
    this.classAt = this.terms.indexOf(this.classes[0] as Term);
    this.taken = new Set(this.classes);
    this.asides = bracketsIn(this.terms)
      .filter((bracket) => bracket.some((term) => isWord(term) || isClass(term) || term.kind === 'logic'))
      .filter((bracket) => !bracket.some((term) => this.taken.has(term)));
  }

  take(terms: Terms): boolean {
    for (const term of terms) this.taken.add(term);
    return terms.length > 0;
  }

  /** Takes the phrases of one meaning, and says whether there were any. */
  takeKey(key: Term['key'], among = this.terms): boolean {
    return this.take(among.filter((term) => term.key === key));
  }

  left(terms = this.terms): Terms {
    return terms.filter((term) => !this.taken.has(term));
  }

  /** Whether a term is left, and in no aside. */
  isFree(term: Term): boolean {
    return !this.taken.has(term) && !this.asides.some((aside) => aside.includes(term));
  }

  /** Not yet known at the first reading. */
  get habits(): Habits | undefined {
    this.leans = true;
    return this.known;
  }

  get before(): Terms {
    return this.left(this.terms.slice(0, this.classAt));
  }

  get after(): Terms {
    return this.left(this.terms.slice(this.classAt));
  }

  chose({ id }: Choice): boolean {
    return this.written.answers?.includes(id) ?? false;
  }

  /** The option that the player has chosen. Until there is one, the reading ends in a question. */
  ask<T>(reason: string, options: readonly T[], choiceOf: (option: T) => Choice): T {
    const chosen = options.find((option) => this.chose(choiceOf(option)));
    if (chosen === undefined) throw new Question(reason, options.map(choiceOf));
    return chosen;
  }
}
