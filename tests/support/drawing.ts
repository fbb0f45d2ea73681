import { DomUtils, parseDocument } from 'htmlparser2';
import { render } from 'svelte/server';

/** Where there is no canvas to measure with, `textWidth` gives every character this width. */
const CHARACTER = 7;

function offsetOf(element) {
  const [, x = 0, y = 0] = /translate\((\S+) (\S+?)\)/.exec(element.attribs?.transform) ?? [];
  const outer = element.parent ? offsetOf(element.parent) : { x: 0, y: 0 };
  return { x: outer.x + Number(x), y: outer.y + Number(y) };
}

const inherited = (element, name) => element && (element.attribs?.[name] ?? inherited(element.parent, name));

function boxOf(label) {
  const text = DomUtils.textContent(label).trim();
  const { x, y } = offsetOf(label);
  const width = CHARACTER * text.length;
  const left =
    x + Number(label.attribs.x ?? 0) - width * ({ middle: 0.5, end: 1 }[inherited(label, 'text-anchor')] ?? 0);
  const bottom = y + Number(label.attribs.y ?? 0) + (label.attribs.dy ? 4 : 0);
  return { text, left, right: left + width, top: bottom - 9, bottom };
}

/** A chart's SVG, an element a line and to two decimals. It opens in a browser, in the app's colours. */
export function drawing(chart, props, width) {
  const { body } = render(chart, { props, context: new Map([['width', width]]) });
  const svg = /<svg.*<\/svg>/s
    .exec(body)[0]
    .replace(/<!--.*?-->| class="[^"]*"/g, '')
    .replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2))))
    .replace(/\n/g, '&#10;')
    .replace(/><\/(?:rect|line|circle|path|polygon)>/g, '/>')
    .replace(/(<\/\w+>|\/>|<(?:svg|g|a)\b(?:[^>"]|"[^"]*")*>)\s*/g, '$1\n');
  const [root] = parseDocument(svg, { xmlMode: true }).children;
  const all = (name) => DomUtils.getElementsByTagName(name, root);
  const upright = all('text').filter(({ attribs }) => !attribs.transform);
  const labels = upright.map(boxOf).filter(({ text }) => text);
  const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isOutside = ({ left, right, top, bottom }) =>
    left < 0 || top < 0 || right > Number(root.attribs.width) || bottom > Number(root.attribs.height);
  return {
    file: `<?xml-stylesheet href="../../../../src/ui/tokens.css"?>\n${svg}`,
    /** The attributes of each element of one name. */
    marks: (name) => all(name).map(({ attribs }) => attribs),
    texts: labels.map(({ text }) => text),
    /** The labels that leave the chart or run into another. */
    illegible: labels
      .filter((label) => isOutside(label) || labels.some((other) => other !== label && touch(label, other)))
      .map(({ text }) => text),
  };
}
