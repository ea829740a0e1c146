export const wrap = (text: string, width: number) =>
  text.split('\n').flatMap((line) => line.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, 'g')) ?? ['']);
export const quote = (lines: string[]) => lines.map((line) => `> ${line}`.trimEnd()).join('\n');

/** A reply's plain text, laid out as each mail program lays it out. */
export const QUOTING: Record<string, (own: string, report: string) => string> = {
  Gmail: (own, report) =>
    `${own}\n\nOn Mon, 4 Jan 2027 at 10:00, The Umpire of the Club <umpire@example.org>\nwrote:\n\n${quote(wrap(report, 74))}`,
  Outlook: (own, report) =>
    `${own}\n\n________________________________\nFrom: Umpire <umpire@example.org>\nSent: 04 January 2027 10:00\nTo: Al\nSubject: Test: Red, turn 1 report\n\n${report}`,
  'classic Outlook': (own, report) =>
    `${own}\n\n-----Original Message-----\nFrom: Umpire <umpire@example.org>\nSent: Monday, January 4, 2027 10:00 AM\nTo: Al\nSubject: Test: Red, turn 1 report\n\n${wrap(report, 76).join('\n')}`,
  'Apple Mail': (own, report) =>
    `${own}\n\nSent from my iPhone\n\n> On 4 Jan 2027, at 10:00, Umpire <umpire@example.org> wrote:\n> \n${quote(report.split('\n'))}`,
  Thunderbird: (own, report) => `On 04/01/2027 10:00, Umpire wrote:\n${quote(wrap(report, 72))}\n\n${own}`,
};

export const eml = (from: string, subject: string, body: string, type = 'text/plain') =>
  [
    `From: A player <${from}>`,
    `Subject: ${subject}`,
    `Content-Type: ${type}; charset=utf-8`,
    'Content-Transfer-Encoding: base64',
    '',
    Buffer.from(body).toString('base64').replace(/.{76}/g, '$&\r\n'),
  ].join('\r\n');
