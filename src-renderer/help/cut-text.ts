/** What a select's arrow and padding take from its width. */
const SELECT_TRIM = 36;

/** A select reports no overflow, so its text is measured. */
function cutChoice(select: HTMLSelectElement): string | undefined {
  const text = select.selectedOptions[0]?.text ?? '';
  const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const { fontSize, fontFamily } = getComputedStyle(select);
  ruler.font = `${fontSize} ${fontFamily}`;
  return ruler.measureText(text).width > select.clientWidth - SELECT_TRIM ? text : undefined;
}

/** The whole of a text that ends in "…" for lack of room, in this element or in one around it. */
export function cutText(element: Element | null): string | undefined {
  if (!element) return undefined;
  if (element instanceof HTMLSelectElement) return cutChoice(element);
  const box = (element.querySelector(':scope > .button-text') ?? element) as HTMLElement;
  if (getComputedStyle(box).textOverflow !== 'ellipsis' || box.scrollWidth <= box.clientWidth)
    return cutText(element.parentElement);
  return box instanceof HTMLInputElement ? box.value : box.innerText;
}
