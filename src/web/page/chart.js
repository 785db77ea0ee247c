// A review's chart of Red's chances, on which a tap goes to a move.

/** @import {Chart} from "./protocol.js" */

const svg = document.getElementById("chart");

/**
 * @param {Chart | null} chart
 * @param {number} at
 * @param {(at: number) => void} step
 */
export function showChart(chart, at, step) {
  svg?.replaceChildren();
  if (!svg || !chart) return;
  const last = chart.redChances.length - 1;
  const x = (/** @type {number} */ moves) => (100 * moves) / last;
  const area = (/** @type {(a: number, b: number) => number} */ clamp) => {
    const points = chart.redChances.map(
      (chance, moves) => `${x(moves)} ${100 - clamp(chance, 50)}`,
    );
    return `M0 50L${points.join("L")}L100 50Z`;
  };
  // A dot is a short line. WebKit would stretch one of no length.
  const paths = {
    red: area(Math.max),
    blue: area(Math.min),
    mistakes: chart.mistakes.map((it) => `M${x(it)} ${100 - chart.redChances[it]}h0.01`).join(""),
    cursor: `M${x(at)} 0V100`,
  };
  for (const [name, shape] of Object.entries(paths)) {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("class", name);
    path.setAttribute("d", shape);
    svg.append(path);
  }
  svg.onclick = ({ clientX }) => {
    const { left, width } = svg.getBoundingClientRect();
    step(Math.round((last * (clientX - left)) / width));
  };
}
