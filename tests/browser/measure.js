// Measures what a watcher can read. These functions run in the page.

/**
 * The numbers on the stage that touch another, lie under a shape, or are cut off.
 * @returns {{ count: number, covered: string[] }}
 */
export function coveredNumbers() {
  /** The box of the digits' ink, which is smaller than that of their line. */
  const ink = (text) => {
    const { left, right } = text.getBoundingClientRect();
    const matrix = text.getScreenCTM();
    const { y: bottom } = DOMPoint.fromPoint(text.getStartPositionOfChar(0)).matrixTransform(matrix);
    const size = parseFloat(getComputedStyle(text).fontSize) * matrix.d;
    return { text, left: left + size / 10, right: right - size / 10, top: bottom - 0.73 * size, bottom };
  };
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isUnderAShape = ({ text, left, right, top, bottom }) =>
    [0, 0.5, 1].some((across) =>
      [0, 0.5, 1].some((down) => {
        const stack = document.elementsFromPoint(left + (right - left) * across, top + (bottom - top) * down);
        return !stack.includes(text) || stack.slice(0, stack.indexOf(text)).some(({ tagName }) => tagName !== "text");
      }),
    );

  const texts = document.querySelectorAll(".life, .name, .sign, .badge text");
  const boxes = [...texts].filter(({ textContent }) => textContent).map(ink);
  const covered = boxes.filter((box) => boxes.some((other) => meet(box, other)) || isUnderAShape(box));
  return {
    count: document.querySelectorAll(".badge text").length,
    covered: covered.map(({ text }) => `${text.textContent} at ${text.parentNode.dataset.at ?? "the meadow"}`),
  };
}

/**
 * The smallest text in view, in pixels of the screen. A figure's letter is part of its drawing.
 * @returns {{ size: number, text: string }}
 */
export function smallestText() {
  const hasText = ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim());
  const parts = [...document.querySelectorAll(":is(main, aside, nav) :not(title, .letter)")];
  const sizes = parts.filter((part) => hasText(part) && part.getClientRects().length).map((part) => ({
    size: parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().d ?? 1),
    text: part.textContent,
  }));
  return sizes.sort((a, b) => a.size - b.size)[0];
}

/**
 * The parts that stick out of the window sideways, or out of their own part of the page.
 * @returns {string[]}
 */
export function cutOff() {
  const parts = "#scoreboard :is(b, svg, #progress), nav > *, #notices h2, #caption li, .track, .label, .sign";
  return [...document.querySelectorAll(parts)].flatMap((part) => {
    const { left, top, right, bottom, width } = part.getBoundingClientRect();
    const room = part.closest("#scoreboard, nav, #notices, #caption, #picture").getBoundingClientRect();
    const fitsAcross = left >= room.left - 1 && right <= Math.min(room.right, innerWidth) + 1;
    const fits = fitsAcross && top >= room.top - 3 && bottom <= room.bottom + 1;
    return fits || !width ? [] : [part.id || part.textContent || part.tagName];
  });
}

/**
 * The text outside the picture that stands out least from its background, by the ratio of WCAG 2.
 * @returns {{ ratio: number, text: string }}
 */
export function faintestText() {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const ancestry = (part) => (part ? [...ancestry(part.parentElement), getComputedStyle(part)] : []);
  const paint = (colour, opacity) => {
    Object.assign(canvas, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };

  const hasText = ({ childNodes }) => [...childNodes].some(({ data }) => data?.trim());
  const parts = [...document.querySelectorAll(":is(main, aside, nav) :not(svg *)")];
  const ratios = parts.filter((part) => hasText(part) && part.getClientRects().length).map((part) => {
    const styles = ancestry(part);
    const behind = styles.map(({ backgroundColor }) => paint(backgroundColor, 1)).at(-1);
    const ink = paint(styles.at(-1).color, styles.reduce((all, { opacity }) => all * opacity, 1));
    return { ratio: Math.max(ink / behind, behind / ink), text: part.textContent };
  });
  return ratios.sort((a, b) => a.ratio - b.ratio)[0];
}
