export interface Scale {
  at: (value: number) => number;
  ticks: number[];
}

const MAX_TICKS = 6;
const MARGIN = 0.08;

/** Logarithmic, since sizes and unit prices differ by factors. Ticks are round numbers, or powers of two. */
export function logScale(values: readonly number[], from: number, to: number, binary = false): Scale {
  const [least, most] = [Math.log(Math.min(...values)), Math.log(Math.max(...values))];
  const margin = Math.max((most - least) * MARGIN, 0.1);
  const [low, high] = [least - margin, most + margin];
  const within = (value: number) => Math.log(value) >= low && Math.log(value) <= high;
  const choices = binary
    ? [Array.from({ length: 18 }, (_, power) => (power < 10 ? 2 ** power : 1000 * 2 ** (power - 10)))]
    : [[1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9], [1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]].map(inEachDecade);
  const fitting = choices.map((ticks) => ticks.filter(within));
  const ticks = fitting.find(({ length }) => length <= MAX_TICKS) ?? fitting.at(-1)?.filter((_, index) => index % 2);
  return { at: (value) => from + ((Math.log(value) - low) / (high - low)) * (to - from), ticks: ticks ?? [] };
}

function inEachDecade(steps: number[]): number[] {
  return Array.from({ length: 11 }, (_, decade) => steps.map((step) => Number(`${step}e${decade - 4}`))).flat();
}
