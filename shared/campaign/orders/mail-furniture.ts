// What mail programs add to a reply, in the languages that clubs play in.

const FROM = 'from|von|de|da|van|od|från|fra';
const FIELDS = [
  FROM,
  'sent|date|gesendet|datum|envoyé|enviado(?: el)?|enviada|fecha|inviato|data|verzonden|wysłano|skickat|sendt',
  'to|cc|reply-to|an|à|pour|para|a|aan|do|till|til',
  'subject|betreff|objet|sujet|asunto|assunto|oggetto|onderwerp|temat|ämne|emne',
];
const FIELD = new RegExp(`^(?:${FIELDS.join('|')}) ?:`, 'i');
const FROM_FIELD = new RegExp(`^(?:${FROM}) ?:`, 'i');

const FORWARD_MARK =
  /^(?:(?:begin )?forwarded message|(?:anfang der )?weitergeleiteten? nachricht|(?:début du )?message (?:transféré|réexpédié)|mensaje reenviado|messaggio inoltrato|doorgestuurd bericht)[ :-]*$/i;
const QUOTE_MARK =
  /^(?:original message|ursprüngliche nachricht|message d['’]origine|mensaje original|messaggio originale|oorspronkelijk bericht)[ -]*$/i;
const WROTE = /(?:\b(?:wrote|schrieb|escribió|escreveu|ha scritto|schreef|skrev|pisze|napisał)|a écrit)/i;
const TIME = /\b\d{1,2}[:.]\d\d\b/;
const YEAR = /\b20\d\d\b|\d\/\d+\/\d/;
const ADVERTISEMENT =
  /^(?:sent (?:from|via|with) (?:my|mail|outlook|yahoo|aol|gmail|proton)\b.*|(?:get )?outlook for (?:ios|android)\b.*|von meinem .* gesendet|envoyé de mon .*|enviado desde mi .*|inviato da i\w+|\[quoted text hidden\]|[_=~-]{3,})$/i;

export const isForwardMark = (text: string): boolean => FORWARD_MARK.test(text);

/** The address on a quoted mail's “From:” line. */
export const fromAddressIn = (text: string): string | undefined =>
  FROM_FIELD.test(text) ? /[^\s<>[\]():;,"]+@[^\s<>[\]();,"]+/.exec(text)?.[0] : undefined;

/** “On 4 Jan 2027, at 10:00, Anne wrote:”, in any language. */
const isAttribution = (text: string): boolean =>
  text.endsWith(':') &&
  ((TIME.test(text) && YEAR.test(text) && text.includes('@')) ||
    (WROTE.test(text) && (TIME.test(text) || YEAR.test(text) || text.includes('@'))));

/** A `head` comes before a quoted mail. */
export type Furniture = 'head' | 'other';

/** For each line, whether a mail program wrote it, and no player. */
export function furnitureIn(texts: readonly string[]): (Furniture | undefined)[] {
  const filled = [...texts.keys()].filter((index) => texts[index]);
  const furniture = texts.map((): Furniture | undefined => undefined);
  for (const [at, index] of filled.entries()) {
    const [before = '', text = '', after = ''] = [at - 1, at, at + 1].map((one) => texts[filled[one] ?? -1]);
    // Alone, “To: Leeds” may be a player's.
    const isField = FIELD.test(text) && (FIELD.test(before) || FIELD.test(after));
    if (isField || QUOTE_MARK.test(text) || isForwardMark(text) || isAttribution(text)) furniture[index] = 'head';
    else if (TIME.test(text) && YEAR.test(text) && isAttribution(`${text} ${texts[index + 1]}`))
      furniture.fill('head', index, index + 2);
    else if (ADVERTISEMENT.test(text) || /^subject:/i.test(text)) furniture[index] ??= 'other';
  }
  return furniture;
}
