/** The reader's own fonts: ours would take most of a page's size. */
export const STYLE = `
:root { color-scheme: light dark; --paper: #f7f1e5; --card: #fffdf8; --ink: #2b2118; --muted: #62564a; --line: #d9cdb8;
  --accent: #8c2f1b; --on-accent: #fff; --good: #2f6b3a }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1b1815; --card: #28231e; --ink: #efe6d6; --muted: #b9ac99; --line: #463d33;
    --accent: #f09a7c; --on-accent: #1b1815; --good: #8fce98 }
}
* { box-sizing: border-box }
body { max-width: 780px; margin: 0 auto; padding: 0 14px 20px; background: var(--paper); color: var(--ink);
  font: 16px/1.4 system-ui, sans-serif; overflow-wrap: break-word; -webkit-text-size-adjust: 100% }
h1, h2, h3, dd, .headline { font-family: Georgia, serif; line-height: 1.2 }
h1 { margin: 0; font-size: 1.9rem }
h2 { margin: 24px 0 8px; padding-bottom: 3px; border-bottom: 1px solid var(--line); font-size: 1.2rem }
h3 { margin: 0; font-size: 1.1rem }
p { margin: 6px 0 }
a { color: var(--accent) }
small, dt, .hint, th { color: var(--muted) }
.hint { margin: 3px 0; font-size: .875rem }
footer { margin-top: 28px; font-size: .85rem; overflow-wrap: anywhere }
.banner { margin: 0 -14px; padding: 18px 14px 10px }
.banner p { font-size: .9rem }
dl { display: flex; margin: 0 -14px; border-bottom: 1px solid var(--line); background: var(--card) }
dl div { flex: auto; padding: 8px 4px; text-align: center }
dt { font-size: .75rem }
dd { margin: 0; font-size: 1.15rem; font-weight: 700 }
.due { margin: 12px 0; padding: 8px 12px; border-radius: 6px; background: var(--ink); color: var(--paper); font-weight: 600 }
.masthead { padding: 22px 0 4px; border-bottom: 4px double var(--ink); text-align: center }
.masthead h1 { font-size: clamp(1.4rem, 5vw, 2.2rem) }
.headline { margin: 10px 0; font-size: 1.15rem; font-weight: 700; text-align: center; text-wrap: balance }
.headline:first-child { margin-top: 16px; font-size: clamp(1.6rem, 5vw, 2rem); color: var(--accent) }
.news { position: relative; padding: 6px 10px 6px 30px; border-radius: 4px; background: var(--card) }
.news::before { position: absolute; left: 10px; content: '•'; color: var(--muted) }
.news.bad { font-weight: 600; box-shadow: inset 3px 0 var(--accent) }
.news.bad::before { content: '▾'; color: var(--accent) }
.news.good::before { content: '▴'; color: var(--good) }
.fault { color: var(--accent); font-weight: 600 }
.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: 5px 4px; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
th { font-size: .7rem; vertical-align: bottom }
td p { margin: 0 0 4px }
.lead td { padding-bottom: 0; border: 0; font-weight: 600 }
.figure { text-align: right }
td.figure { white-space: nowrap }
summary { padding: 11px 0; font-weight: 600; cursor: pointer }
pre, textarea, .card { margin: 8px 0; padding: 10px; border: 1px solid var(--line); border-radius: 6px; background: var(--card) }
details.card { padding-block: 0 }
pre, textarea { width: 100%; font: 16px/1.4 ui-monospace, monospace; white-space: pre-wrap; color: inherit }
ul { margin: 6px 0; padding-left: 22px }
#zoom { width: 20px; height: 20px; min-height: 0; margin: 0; vertical-align: middle; accent-color: var(--accent) }
#zoom + label { display: inline-block; padding: 10px 8px; vertical-align: middle }
#map { margin: 0 -14px 8px; background: #f7f1e5 }
#map svg { display: block; width: 100%; height: auto }
#zoom:checked ~ #map { max-height: 56vh; overflow: auto }
#zoom:checked ~ #map .sheet { width: var(--width); margin: auto }
.sheet { position: relative }
.overlay { position: absolute; top: 0; left: 0; pointer-events: none; -webkit-tap-highlight-color: transparent }
.overlay circle { fill: none }
.overlay [data-place] { pointer-events: all; cursor: pointer }
.overlay .near { fill: #ffe14d55; stroke: #0b5cad; stroke-width: 1.6 }
.overlay .start { stroke: #b3200f; stroke-width: 2 }
.overlay .chosen { stroke: #261f18; stroke-width: 2.5 }
.row { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; margin: 6px 0 }
.row > input, .row > select, .row > div { flex: 1; min-width: 0 }
button, .button, input, select { min-height: 44px; max-width: 100%; padding: 9px 12px; border: 1px solid var(--muted);
  border-radius: 6px; background: var(--card); color: inherit; font: inherit }
button, .button { display: inline-block; cursor: pointer; text-align: left; text-decoration: none }
button:disabled { opacity: .55; cursor: default }
[aria-pressed='true'], .primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent) }
.card [aria-pressed='true']::before { content: '✓ ' }
`;
