import { select } from 'd3';
import { NOT_XML } from '../../core/text';
import { wrapped } from './text';

const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-opacity', 'stroke-dasharray', 'opacity'];
const LOOKS = [...PAINT, 'stop-color', 'paint-order', 'font-size', 'font-weight', 'text-anchor'];
const TITLE_LINE = 18;
const MARGIN = 12;

/** A chart as a file that looks the same outside the app: styles written out, with its title and background. */
export function standaloneSvg(chart: SVGSVGElement, title: string): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const originals = [chart, ...chart.querySelectorAll('*')];
  [copy, ...copy.querySelectorAll('*')].forEach((element, position) => {
    const style = getComputedStyle(originals[position]);
    for (const name of LOOKS) element.setAttribute(name, style.getPropertyValue(name));
    for (const name of ['class', 'style', 'data-tip', 'href']) element.removeAttribute(name);
  });

  const width = chart.width.baseVal.value + 2 * MARGIN;
  // The file is opened in another font, which may be wider.
  const lines = wrapped(title, 0.9 * chart.width.baseVal.value, Infinity, '600 14px');
  const [left, top] = [-MARGIN, -TITLE_LINE * (lines.length + 1)];
  const height = chart.height.baseVal.value - top + MARGIN;
  const file = select(copy).attr('width', width).attr('height', height).attr('font-family', 'sans-serif');
  file.attr('viewBox', `${left} ${top} ${width} ${height}`);
  file.insert('title', ':first-child').text(title);
  const heading = file.append('g').attr('font-size', 14).attr('font-weight', 600);
  for (const [at, line] of lines.entries())
    heading
      .append('text')
      .attr('y', top + 4 + TITLE_LINE * (at + 1))
      .text(line);
  const background = file.insert('rect', ':first-child').attr('x', left).attr('y', top);
  background.attr('width', width).attr('height', height).attr('fill', getComputedStyle(document.body).backgroundColor);
  return new XMLSerializer().serializeToString(copy).replace(NOT_XML, '');
}
